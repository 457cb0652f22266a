#include "app/built_in_maps.h"

#include "base/memory.h"

#include <string.h>

// clang-format off
static const BuiltInMap maps[] = {
    {"haven",      STYLE_ISLANDS,   10,    5, 128},
    {"sierra",     STYLE_ALPS,      16.4F, 16, 320},
    {"gorge",      STYLE_CANYONS,   7.7F,  2, 320},
    {"riverlands", STYLE_VALLEY,    15.5F, 13, 192},
    {"ember",      STYLE_VOLCANOES, 17.1F, 19, 128},
    {"islands",    STYLE_ISLANDS,   9,     0, 0},
    {"alps",       STYLE_ALPS,      17,    0, 0},
    {"canyons",    STYLE_CANYONS,   16.4F, 0, 0},
    {"valley",     STYLE_VALLEY,    7.6F,  0, 0},
    {"volcanoes",  STYLE_VOLCANOES, 17.4F, 0, 0},
};
// clang-format on

const BuiltInMap *built_in_map(int index)
{
    return index < COUNT_OF(maps) ? &maps[index] : NULL;
}

const BuiltInMap *built_in_map_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(maps); i++)
        if (strcmp(maps[i].name, name) == 0)
            return &maps[i];
    return NULL;
}
