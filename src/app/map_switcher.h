/* Changing the open map, by key, drop or a save on disk, and leaving it: never over unsaved edits. */
#pragma once

#include "app/app.h"

void map_switcher_free(MapSwitcher *switcher);

/* Acts on the requests that concern it, and swaps in a load that has finished. */
void map_switcher_serve(App *app, unsigned requests);

/* Call a few times a second. */
void map_switcher_watch(App *app);
void map_switcher_open_dropped(App *app);

/* Puts its name in the title, and says what had to be guessed to read it. */
void map_switcher_introduce_map(App *app);
