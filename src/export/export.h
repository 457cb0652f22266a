/* Takes the land away: as numbers, a picture from above, an engine's heightmap or a model. */
#pragma once

#include "export/export_options.h"
#include "scene/view.h"

/* Uses up the file's map, but leaves it to be freed. `look` lends its scenery and needs no terrain; it needs
 * palettes only if export_has_colours. `progress` may be NULL. Safe to call from any thread. */
bool export_write(MapFile *file, const char *path, const ExportOptions *options, const View *look,
                  Summary *summary, Progress *progress, Error *error);
