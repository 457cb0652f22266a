/* Headwaters' ties to the app: the board named on the command line, and level files. */
#pragma once

#include "app/app.h"
#include "app/session.h"

/* The map that is open behind a level when none is named. */
#define LEVEL_BACKDROP BUILT_IN_PREFIX "islands"

/* Call after session_start. Loads the built-in levels, and opens the level or puzzle that the settings name.
 */
bool boards_start(Session *session, Error *error);

/* Opens a level's text file, and watches it and its heightmap. A failure is shown on screen. */
void levels_open_file(App *app, const char *path);
/* Whether the level file in play has that heightmap. */
bool levels_use_map(const App *app, const char *path);
