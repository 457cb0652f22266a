/* The options for reading and converting maps. Their rows are listed in options.h. */
#pragma once

#include "formats/map_convert.h"

typedef struct {
    ReadOptions read;
    ConvertOptions convert;
} MapOptions;
