/* What is done to a map after it is read or made. */
#pragma once

#include "formats/map_file.h"

/* {0} does nothing. */
typedef struct {
    float erosion; /* 0 to 1 */
} Preparation;

/* `progress` may be NULL. On failure the file is freed. */
bool preparation_apply(const Preparation *preparation, MapFile *file, Progress *progress, Error *error);
