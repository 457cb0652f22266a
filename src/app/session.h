/* A game with all that it borrows, set up as the options say. Every command that shows a map has one. */
#pragma once

#include "app/loader.h"
#include "effects/library.h"
#include "storage/recording_file.h"

typedef struct {
    const Options *options;
    LoadedMap *map, *drape; /* owned */
    PaletteSet palettes;
    int chosen_palette; /* by --palette, or OWN_COLOURS */
    EffectLibrary library;
    Game game;
} Session;

/* Loads all but the map. NULL on failure. `options` must outlive it. */
Session *session_create(const Options *options, Error *error);

/* If effects were drawn, their context must still be open. */
void session_destroy(Session *session);

/* Takes the map, and starts the view where the options say. */
void session_start(Session *session, LoadedMap *map);

/* Takes another map. A new version of the same one keeps the view; another opens at its best spot. */
void session_swap(Session *session, LoadedMap *map, bool keep_view);

/* Fails if writing `path` would destroy something that the session reads. */
bool session_check_output(const Session *session, const char *path, Error *error);

/* The palette that the map gets unless the player picks another. */
int session_default_palette(const Session *session);

/* Starts a recording with the map and the options of a session that has just started. */
void session_begin_recording(const Session *session, Recording *recording);
