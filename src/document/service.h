/* The services that look after the open document: switching maps, saving, crash recovery, and asking how to
 * read a file. */
#pragma once

#include "app/app.h"
#include "base/random.h"
#include "document/document.h"
#include "document/playlist.h"

/* Switching maps (switching_service.c) */

/* The part of the switcher that the rest of the app uses. */
typedef struct {
    Playlist playlist; /* positioned at the map that was last requested */
    RecentMaps recent; /* updated as maps are opened and saved */
    Random seeds;      /* for new terrains */
    Loader loader;     /* the main loop loads the first map with it, before the service starts */
    bool quitting;     /* the window closes once no edits or work would be lost; clear it to stay */
} MapSwitcher;

MapSwitcher *map_switcher_of(const App *app);

/* Opens the first of these maps or folders, and makes them the playlist. Failures are shown on screen. */
void map_switcher_open(App *app, const char *const *specs, int count);

/* Opens a generated map with these settings in place of the session's. The playlist stays as it is. */
void map_switcher_open_with(App *app, const char *spec, const MapSettings *settings);

/* Shows an already opened document at once, and takes ownership. The open one must have no unsaved edits. */
void map_switcher_show(App *app, Document *document);

/* Gives up any load, and goes back to the open map's place in the playlist. */
void map_switcher_stay(App *app);

/* For a service's on_new_map: whether the new map is only a new version of the same file. */
bool map_switcher_is_reloading(const App *app);

/* Call after a save: from then on the saved copy is the open map. */
void map_switcher_on_saved(App *app);

/* Moves the error from the notice into the save dialog, which offers another place. */
void map_switcher_on_save_failed(App *app);

/* Showing a large map while it is read (glimpse_service.c). These work before the first map too. */

/* Call before each load, with the loader at rest. */
void glimpse_view_prepare(App *app, bool is_wanted);

bool glimpse_view_is_due(const App *app);

/* Saving (saving_service.c) */

/* Saves in the background, and shows the outcome. A name with no extension gets the best one. */
void saving_save_as(App *app, const char *path);

/* The same, into the user folder or the working folder, for a desktop with no file dialog. */
void saving_save_elsewhere(App *app);

/* Waits for every requested save, except one that is held up by erosion. */
void saving_wait(App *app);

/* Journalling unsaved edits (recovery_service.c) */

/* A finished stroke is written at once, and a long one this often. */
enum { RECOVERY_INTERVAL_TICKS = TICKS_PER_SECOND };

/* Waits for the write in progress. */
void recovery_wait(App *app);

/* Waits until every edit is on disk. */
void recovery_flush(App *app);

bool recovery_is_up_to_date(const App *app);

/* Takes over the journal that the open document was restored from. That journal is never written to: further
 * edits start another, and only one that restored whole is ever removed. */
void recovery_adopt(App *app, const Restoration *restoration, RecoveryFile *file);

/* Offering to restore them (recovery_offer_service.c) */

/* Waits until the edits being restored, if any, are on screen. */
void recovery_offer_wait(App *app);

/* Asking how to read a file (reading_service.c) */

/* The settings with which to open `spec`: the session's, plus the player's answers for that file, if any. */
MapSettings reading_settings_for(const App *app, const char *spec);

/* Says why a map did not open, or asks for the options that would open it. */
void reading_questions_follow_failure(App *app, const char *spec, const MapSettings *settings,
                                      const Error *error);

/* Says what was guessed in reading the open map, or asks if a guess is doubtful. */
void reading_questions_introduce(App *app);

/* Returns the map to read again, and its settings, once after each answer. Otherwise NULL. */
const char *reading_questions_take_answer(App *app, MapSettings *settings);
