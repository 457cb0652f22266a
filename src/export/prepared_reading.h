/* Reads a file that is about to be prepared, and holds no more of it than the preparation needs. */
#pragma once

#include "export/preparation.h"
#include "formats/map_request.h"

/* Follow it with preparation_apply, since the map may have cells that were not read; or it may have been
 * shrunk already. `glimpse` may be NULL. */
bool preparation_read(MapFile *file, const char *path, const Preparation *preparation,
                      const ReadOptions *options, Inputs *inputs, Glimpse *glimpse, Progress *progress,
                      Error *error);
