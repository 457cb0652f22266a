/* What Headwaters needs of the world: its stars on disk, puzzles made in the background, and a level file
 * that is reloaded as it is painted. */
#pragma once

#include "app/app.h"

/* Opens a level's text file, and watches it and its heightmap. A failure is shown on screen. */
void levels_open_file(App *app, const char *path);
/* Whether the level file in play has that heightmap. */
bool levels_use_map(const App *app, const char *path);
