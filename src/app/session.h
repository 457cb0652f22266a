/* A game and everything that it borrows, set up as the settings say. Every command that shows a map has one.
 */
#pragma once

#include "document/document.h"
#include "document/map_spec.h"
#include "effects/library.h"
#include "game/game.h"
#include "land/view.h"
#include "platform/host.h"
#include "studio/choices.h"

enum { MAX_START_OPTIONS = 256 };

/* An option as the command line spelt it, for a recording to repeat. */
typedef struct {
    const char *name, *value; /* the value is NULL for a flag */
    bool names_file;          /* the value may be a path */
} StartOption;

/* How a session starts. The command line fills these in; anything else starts from settings_default(). Every
 * string is borrowed. */
typedef struct {
    MapSettings map;
    const char *const *maps;
    int map_count;

    Look look;
    bool is_photo; /* the look is then the diorama */
    PhotoChoices photo;
    Size size; /* 0x0 for the look's default */
    int grid, turn;
    double zoom;
    bool fit, has_origin, has_hour, has_round, no_sky;
    bool has_view; /* some option chose the camera, the scenery or a board */
    int64_t origin_x, origin_y;

    Scenery scenery; /* but for its palette */
    const char *palette, *drape;

    const char *effects_file;
    const char *effects[MAX_START_OPTIONS]; /* as effect_spec_apply takes them */
    double time;
    int effect_count;
    bool separate_passes;

    int round;
    const char *level; /* of Headwaters, by name or path; or NULL */
    int daily;         /* the Day of a daily puzzle; or 0 */
    int river_puzzle;  /* of Headwaters on the map; or 0 */
    int puzzle;        /* likewise, but a classic one */
    const char *record;
    bool no_hud, mute, still;
    PageVisit page;

    StartOption start_options[MAX_START_OPTIONS]; /* those that a recording must repeat, but for effects */
    int start_option_count;
} Settings;

Settings settings_default(void);

/* Of the window or picture. */
Size settings_size(const Settings *settings);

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
