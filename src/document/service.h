/* Changing the open map, by key, drop or a save on disk, and leaving it: never over unsaved edits. */
#pragma once

#include "app/app.h"
#include "base/random.h"
#include "document/document.h"
#include "document/journal.h"
#include "document/playlist.h"

typedef struct {
    Playlist playlist;      /* at the map that was last asked for */
    Playlist open_playlist; /* as it stood at the open map, to go back to if the player stays there */
    RecentMaps recent;      /* kept up to date as maps are opened and saved */
    Random seeds;           /* for new terrains */
    Loader loader;
    int loading_ticks;
    bool reloading;      /* what is loading, or waiting, is a new version of the open map */
    Document *waiting;   /* for an answer about unsaved edits */
    bool quitting;       /* likewise */
    bool asking;         /* the question is up */
    int farewell_ticks;  /* left in which to read where the edits were saved, before the window closes */
    Command after_round; /* what was asked for during a round, and waits for that to be abandoned */
    uint64_t seen_stamp, handled_stamp;
} MapSwitcher;

static inline MapSwitcher *map_switcher_of(const App *app)
{
    return app->service_states[SERVICE_MAP_SWITCHER];
}

/* Opens the first of these maps or folders, and makes them the playlist. Failures are shown on screen. */
void map_switcher_open(App *app, const char *const *specs, int count);

/* Takes a document that was opened elsewhere, at once. The open one must have no unsaved edits. */
void map_switcher_show(App *app, Document *document);

/* Call after a save: from then on the saved copy is the open map. */
void map_switcher_follow_save(App *app);

/* Moves the reason from the notice into a dialog, which offers another place. */
void map_switcher_follow_failed_save(App *app);

/* Saves edits: when asked, and when a signal leaves no time to ask. */

/* In the background; the outcome is shown on screen. A name with no extension is given the best one. */
void saving_save_as(App *app, const char *path);

/* The same, in the user folder or the working folder, for a desktop with no dialog to choose a place in. */
void saving_save_elsewhere(App *app);

/* Returns once every save that was asked for has ended, but one that waits for erosion. */
void saving_wait(App *app);

/* Keeps a journal of the unsaved edits, in the background, so that a crash loses only the last moment. */

/* A finished stroke is written at once, and a long one this often. */
enum { RECOVERY_INTERVAL_TICKS = TICKS_PER_SECOND };

/* These wait: the first for the write that is under way, the second until every edit is on the disk. */
void recovery_wait(App *app);
void recovery_flush(App *app);

bool recovery_is_up_to_date(const App *app);

/* Takes over the journal that the open document was restored from. That journal is never written to: further
 * edits start another, and only one that restored whole is ever removed. */
void recovery_adopt(App *app, const Restoration *restoration, RecoveryFile *file);

/* Offers the edits that a dead game left unsaved: any at the start, and later those of each map that is
 * opened. */

/* Returns once the edits that are being restored, if any, are on screen. */
void recovery_offer_wait(App *app);

/* Asks the player how to read a map's file where a guess has failed or may be wrong, and keeps the answers.
 */

/* The settings with which to open `spec`: the session's, with the player's answers for that file, if any. */
MapSettings reading_settings_for(const App *app, const char *spec);

/* Says why a map did not open, or asks for what would open it. */
void reading_questions_follow_failure(App *app, const char *spec, const MapSettings *settings,
                                      const Error *error);

/* Says what had to be guessed to read the open map, or asks where that is in doubt. */
void reading_questions_introduce(App *app);

/* Once after each answer, gives the map that is to be read again, and how. Otherwise NULL. */
const char *reading_questions_take_answer(App *app, MapSettings *settings);
