#include "app/built_in_maps.h"

#include "base/memory.h"

#include <string.h>

static const BuiltInMap maps[] = {
    {"haven", STYLE_ISLANDS, 0, 320},          {"sierra", STYLE_ALPS, 1, 320},
    {"gorge", STYLE_CANYONS, 2, 320},          {"riverlands", STYLE_VALLEY, 3, 320},
    {"ember", STYLE_VOLCANOES, 4, 320},        {.name = "islands", .style = STYLE_ISLANDS},
    {.name = "alps", .style = STYLE_ALPS},     {.name = "canyons", .style = STYLE_CANYONS},
    {.name = "valley", .style = STYLE_VALLEY}, {.name = "volcanoes", .style = STYLE_VOLCANOES},
};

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
