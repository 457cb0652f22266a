/* Binary STL: the land as a closed solid, with walls down to a flat bottom at z = 0. */
#pragma once

#include "export/models/model.h"

/* `triangles` gets how many the file has. The message gives the cause alone. */
bool stl_write(const Model *model, const char *path, size_t *triangles, Error *error);
