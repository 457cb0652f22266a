/* The colours and light of a board: its biome's, at an hour, in parched or fair weather. */
#pragma once

#include "base/maths.h"
#include "headwaters/draw/board_view.h"

/* The order matters where the shaders take several as an array. */
typedef enum {
    HUE_SUN,
    HUE_SHADE,
    HUE_OCCLUSION,
    HUE_WATER_LIGHT,
    HUE_FOAM,
    HUE_SHALLOWS,
    HUE_DEEP,
    HUE_SEA,
    HUE_HAZE,
    HUE_HORIZON,
    HUE_ZENITH,
    HUE_GLOW,
    HUE_CLOUD,
    HUE_HILLS,
    AIR_HUE_COUNT, /* those before this change with the hour and the weather */
    HUE_DRY_LOW = AIR_HUE_COUNT,
    HUE_DRY_MIDDLE,
    HUE_DRY_HIGH,
    HUE_GREEN_LOW,
    HUE_GREEN_MIDDLE,
    HUE_GREEN_HIGH,
    HUE_WALL_LOW,
    HUE_WALL_HIGH,
    HUE_BED,
    HUE_SAND,
    HUE_ROCK,
    HUE_WILD,
    HUE_WILD_WON,
    HUE_LEAF_DARK,
    HUE_LEAF_LIGHT,
    HUE_ROOF,
    HUE_COUNT
} Hue;

typedef struct {
    vec3s hues[HUE_COUNT]; /* from 0 to 1 */
    vec3s skyline;         /* as shaders/board_backdrop.frag takes it */
    float night, snow;     /* from 0 to 1 */
} Setting;

/* `fair_weather` runs from 0 to 1. */
Setting setting_of(const BoardView *view, float fair_weather);

static inline vec3s hex_colour(uint32_t rgb)
{
    return (vec3s){{(float)(rgb >> 16) / 255, (float)(rgb >> 8 & 255) / 255, (float)(rgb & 255) / 255}};
}

static inline uint8_t to_byte(float share)
{
    return (uint8_t)(255 * clamp_float(share, 0, 1) + 0.5F);
}

/* As 0xRRGGBB. INK_ANY is the pink of a garden that takes any water. */
uint32_t ink_colour(Ink ink);
