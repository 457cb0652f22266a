/* A game with all that it borrows, set up as the settings say. Every command that shows a map has one. */
#pragma once

#include "app/settings.h"
#include "document/document.h"
#include "effects/library.h"
#include "game/game.h"

typedef struct {
    const Settings *settings;
    Document *document, *drape; /* owned */
    Drape laid_drape;
    PaletteSet palettes;
    int chosen_palette; /* by --palette, or OWN_COLOURS */
    EffectLibrary library;
    Game game;
} Session;

/* Loads all but the map. NULL on failure. `settings` must outlive it. */
Session *session_create(const Settings *settings, Error *error);

/* If effects were drawn, their context must still be open. */
void session_destroy(Session *session);

/* Takes the map, and starts the view where the settings say. */
void session_start(Session *session, Document *document);

/* Takes another map. A new version of the same one keeps the view; another opens at its best spot. */
void session_swap(Session *session, Document *document, bool keep_view);

/* Fits the drape, if there is one, to that map. Starting and swapping do so by themselves. */
bool session_lay_drape(Session *session, const MapFile *map, Error *error);

/* The palette that the map gets unless the player picks another. */
int session_default_palette(const Session *session);
int session_palette_for(const Session *session, const MapFile *file, const Survey *survey);
