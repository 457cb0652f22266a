/* Changing the open map, by key, drop or a save on disk, and leaving it: never over unsaved edits. */
#pragma once

#include "app/app.h"
#include "app/loader.h"
#include "app/playlist.h"
#include "base/random.h"
#include "storage/recent_maps.h"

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
