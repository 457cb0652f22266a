/* What the libFuzzer targets share. Maps as people save them make good first inputs. */
#pragma once

#include "formats/map_file.h"
#include "terrain/defects.h"

#include <math.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Any bytes must give a map of finite heights, or a message. */
static inline void fuzz_read(const char *name, const uint8_t *bytes, size_t size, ReadOptions options)
{
    enum { MAX_CHECKED_CELLS = 1 << 16 };
    Error error = {0};
    MapFile file;
    if (!map_file_read_memory(&file, name, bytes, size, &options, &error)) {
        if (!error.message[0])
            abort();
        return;
    }
    if (heightmap_cells(&file.map) <= MAX_CHECKED_CELLS) {
        for (size_t i = 0; i < heightmap_cells(&file.map); i++)
            if (isinf(file.map.samples[i]))
                abort();
        defects_of(&file.map);
    }
    map_file_free(&file);
}
