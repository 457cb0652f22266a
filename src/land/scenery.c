/* The table of scenery settings, and access to a setting by its row. */
#include "land/scenery.h"

#include "base/random.h"

#include <string.h>

/* In the order of --help and of a copied command. */
// clang-format off
const ScenerySetting scenery_settings[] = {
    {"contours", "draw contour lines",
     SCENERY_FLAG, .offset = offsetof(Scenery, contours)},
    {"rivers", "draw rivers and lakes, even on land that does not drain",
     SCENERY_SWITCH, .offset = offsetof(Scenery, rivers), .in_exports = true,
     .off_name = "no-rivers", .off_help = "draw none"},
    {"hour", "the time of day; default 9, or a built-in map's own",
     SCENERY_NUMBER, .offset = offsetof(Scenery, hour), .on_boards = true,
     .value_name = "0..24", .min = 0, .max = 24, .digits = 7},
    {"sea", "the sea level, in the map's own units",
     SCENERY_NUMBER, .offset = offsetof(Scenery, sea), .in_exports = true,
     .value_name = "HEIGHT", .min = -1e30, .max = 1e30, .digits = 9},
    {"relief", "times the automatic relief; default 1",
     SCENERY_NUMBER, .offset = offsetof(Scenery, relief), .in_exports = true,
     .value_name = "FACTOR", .min = 0.05 /* MIN_RELIEF, a float, is just above */, .max = MAX_RELIEF, .digits = 7},
    {0},
};
// clang-format on

float scenery_get(const Scenery *scenery, const ScenerySetting *setting)
{
    const void *field = (const char *)scenery + setting->offset;
    if (setting->kind == SCENERY_NUMBER)
        return *(const float *)field;
    if (setting->kind == SCENERY_FLAG)
        return *(const bool *)field;
    const AutoSwitch choice = *(const AutoSwitch *)field;
    return choice == SWITCH_AUTO ? NAN : (float)(choice == SWITCH_ON);
}

void scenery_set(Scenery *scenery, const ScenerySetting *setting, float value)
{
    void *field = (char *)scenery + setting->offset;
    if (setting->kind == SCENERY_NUMBER)
        *(float *)field = value;
    else if (setting->kind == SCENERY_FLAG)
        *(bool *)field = value > 0;
    else
        *(AutoSwitch *)field = isnan(value) ? SWITCH_AUTO : value > 0 ? SWITCH_ON : SWITCH_OFF;
}

uint64_t scenery_key(const Scenery *scenery)
{
    uint64_t key = hash_mix((uint64_t)scenery->palette);
    for (const ScenerySetting *setting = scenery_settings; setting->name; setting++) {
        const float value = scenery_get(scenery, setting);
        uint32_t bits;
        memcpy(&bits, &value, sizeof bits);
        key = hash_mix(key + bits + 1);
    }
    return key;
}
