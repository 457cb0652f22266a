/* Finds the map and the level that a recording was made on: where they were, or where they have been moved to
 * together with it. `path` is the recording's. Files that have changed since are refused. */
#pragma once

#include "document/document.h"
#include "game/recording.h"

Document *recorded_map_open(const Recording *recording, const char *path, const MapSettings *settings,
                            Error *error);

/* `name` is the value of its --level. One that is no file, such as a built-in level's, is given back as it
 * is. */
bool recorded_level_find(char found[PATH_SIZE], const Recording *recording, const char *path,
                         const char *name, Inputs *inputs, Error *error);
