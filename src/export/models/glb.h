/* Binary glTF 2.0: the land with its colours as a texture, centred on the origin, and its sea. */
#pragma once

#include "export/models/model.h"
#include "export/top_view.h"

/* A clear sheet of water lies at the height `sea`, unless that is NaN. `triangles` gets how many the file
 * has. The message gives the cause alone. */
bool glb_write(const Model *model, const TopView *colours, float sea, const char *path, size_t *triangles,
               Error *error);
