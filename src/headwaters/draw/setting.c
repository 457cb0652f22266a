#include "headwaters/draw/setting.h"

#include "base/maths.h"
#include "stage/sky.h"

typedef struct {
    const char *title;
    float hour;
    vec3s skyline;
    uint32_t parched[AIR_HUE_COUNT], fair[AIR_HUE_COUNT]; /* by day */
    uint32_t ground[HUE_COUNT - AIR_HUE_COUNT];
} BiomeLook;

// clang-format off
/* The air: sun, shade, occlusion, light on water, foam, shallows, deep sea, sea, haze,
 *          horizon, zenith, the sun's glow, cloud, hills.
 * The ground: dry (low, middle, high), green (likewise), walls (low, high),
 *             bed, sand, rock, wild turf (parched, won), leaves (dark, light), roofs. */
static const BiomeLook biomes[BIOME_COUNT] = {
    [BIOME_MEADOW] = {"The Meadow", 10, {{0, 0, 0}},
        {0xfff6e4, 0xa6b0de, 0xaaa0c4, 0xffffff, 0xffffff, 0x98e6d2, 0x3f8fa8, 0x94cfcc, 0xe8e2d8,
         0xffdfbc, 0xeab0a4, 0xfff0cc, 0xfff0dc, 0xc48ca0},
        {0xfff6e4, 0xa6b0de, 0xaaa0c4, 0xffffff, 0xffffff, 0x7fe6cf, 0x1c7f9e, 0x62c3c6, 0xc6e8e4,
         0xffe6c8, 0x8fcbe0, 0xfff3cf, 0xfffaf0, 0x5a9cc4},
        {0xe4ac60, 0xf4d488, 0xfff0b8, 0x48a064, 0x84be5e, 0xbcd66c, 0xbc7054, 0xe8a06c,
         0xb9937f, 0xf8e6ce, 0xb4b0c4, 0xa8c068, 0x88cc6c, 0x2c8558, 0x8fd05c, 0xe2573f}},
    [BIOME_DESERT] = {"The Dry Country", 16.2F, {{1, 0, 0}},
        {0xffecd0, 0xb098d8, 0xa890b0, 0xfffaf0, 0xffffff, 0x90dcc4, 0x3a7c98, 0x8cbcb8, 0xf4d4b0,
         0xffd488, 0xf09868, 0xfff4c0, 0xffe4b8, 0xc86c58},
        {0xffecd0, 0xb098d8, 0xa890b0, 0xfffaf0, 0xffffff, 0x74dcc4, 0x2a6f96, 0x6fb0bc, 0xe8c8b8,
         0xffc99a, 0xc884a8, 0xffeab8, 0xffd9c0, 0xb0708c},
        {0xf0b474, 0xf8c888, 0xffdca0, 0x48a470, 0x64b468, 0x8cc86c, 0xc0664c, 0xec9868,
         0xa87058, 0xfcf0dc, 0xb4a8c0, 0xbcc488, 0xfcd8a8, 0x1f7f5c, 0x7cc85a, 0xd8483c}},
    [BIOME_HIGHLAND] = {"The Night Wells", 23, {{0, 0, 0}},
        {0xfffaf0, 0xa0b0e4, 0xa8a8cc, 0xffffff, 0xffffff, 0x98dce0, 0x38688c, 0x88b0c8, 0xdce4ec,
         0xf4e8e4, 0xa8b8d8, 0xfff8e8, 0xffffff, 0x8898c0},
        {0xfffaf0, 0xa0b0e4, 0xa8a8cc, 0xffffff, 0xffffff, 0x80dce4, 0x1c6498, 0x60a8d0, 0xd0e8f4,
         0xf4f0e8, 0x70b0e8, 0xfffce8, 0xffffff, 0x7098cc},
        {0xd0dcf4, 0xe8eefc, 0xf8fbff, 0x80dca0, 0x90e4a8, 0xa8ecb0, 0x967088, 0xc49a94,
         0x907888, 0xf4dcc8, 0x78749c, 0x88a8f0, 0xd0e0ff, 0x1c5a5c, 0x3f9478, 0xb84a48}},
    [BIOME_TROPICS] = {"The Rice Islands", 12.5F, {{0, 1, 0}},
        {0xfffcec, 0x9cb0dc, 0x98a0c0, 0xffffff, 0xffffff, 0xa0f0d8, 0x2890a4, 0x6cd0c4, 0xd0f4dc,
         0xfff0c8, 0x8cd0d0, 0xffffe0, 0xffffff, 0x38a080},
        {0xfffcec, 0x9cb0dc, 0x98a0c0, 0xffffff, 0xffffff, 0x88f4dc, 0x0c7ca8, 0x40ccc8, 0xc4f0e8,
         0xfff4d8, 0x60b8e8, 0xfffce0, 0xffffff, 0x30908c},
        {0xe4b460, 0xecc874, 0xf4dc94, 0x349c64, 0x64b858, 0xa8d464, 0xb46048, 0xe49464,
         0xb08068, 0xfff4e0, 0xacb0c4, 0x70bc70, 0x88d068, 0x087858, 0x60d850, 0xf0584c}},
    [BIOME_AUTUMN] = {"The Mill Country", 16.9F, {{0, 0, 0}},
        {0xffe8c4, 0xa494d0, 0xa08cac, 0xfffcf4, 0xfffcf0, 0x90d8c4, 0x306488, 0x7cb0b8, 0xf0d4bc,
         0xffd8a0, 0xd898a0, 0xfff0c0, 0xffe8cc, 0xa86478},
        {0xffe8c4, 0xa494d0, 0xa08cac, 0xfffcf4, 0xfffcf0, 0x7cdcc8, 0x1c5c88, 0x5cacb8, 0xf8d8b0,
         0xffd490, 0xe88c80, 0xfff4c0, 0xffe8c4, 0xa8506c},
        {0xd49c5c, 0xe8bc78, 0xf4dca0, 0x5ca860, 0x94c45c, 0xd0dc70, 0xb86c50, 0xe8a470,
         0xa88474, 0xf8e6ce, 0xaca8c4, 0xc0bc60, 0xe0c868, 0xc85c18, 0xffc038, 0xd84430}},
    [BIOME_BLOSSOM] = {"The Estuary", 7.5F, {{0, 0, 0.36F}},
        {0xfff2ec, 0xacacdc, 0xa8a0c8, 0xffffff, 0xffffff, 0xb0dcec, 0x5860b0, 0xa0a0dc, 0xecd0e8,
         0xffd0d0, 0xa8a0e8, 0xfff0dc, 0xffe0ec, 0x7c6cb8},
        {0xfff2ec, 0xacacdc, 0xa8a0c8, 0xffffff, 0xffffff, 0xa0e8ec, 0x4870c4, 0xa0b4ec, 0xfcd4e4,
         0xffdcc0, 0xd890d8, 0xfff8dc, 0xfff0f4, 0x8078cc},
        {0xd4b490, 0xe8d0a8, 0xf8e8c8, 0x48a87c, 0x78c484, 0xacdc94, 0xb07478, 0xe4ac98,
         0xac8c90, 0xfcecdc, 0xb4b0cc, 0x88bc94, 0x90d888, 0xe8689c, 0xffdce8, 0xd84050}},
};

static const uint32_t night_air[AIR_HUE_COUNT] = {
    0xb4bcf8, 0x6c70bc, 0x8c8ac4, 0xffffff, 0xe8ffff, 0x2c7f9c, 0x0b1436, 0x1f3470, 0x454c94,
    0x6b5fa6, 0x0e1642, 0xd8d8f8, 0x9a90d0, 0x2a3070};
// clang-format on

const char *biome_title(Biome biome)
{
    return biomes[biome].title;
}

bool biome_is_harsh(Biome biome)
{
    return biome == BIOME_HIGHLAND || biome == BIOME_DESERT;
}

float board_view_hour(const BoardView *view)
{
    return isnan(view->chosen_hour) ? biomes[view->board->biome].hour : view->chosen_hour;
}

bool board_view_is_dark(const BoardView *view)
{
    return daylight_at(board_view_hour(view)).stars > 0.3F;
}

/* Draws a biome's air towards the land's sky and light at that hour. */
static void follow_daylight(vec3s hues[HUE_COUNT], const Daylight *daylight)
{
    static const Hue near_horizon[] = {HUE_HAZE, HUE_HORIZON, HUE_CLOUD};
    const vec3s light =
        glms_vec3_minv(glms_vec3_adds(glms_vec3_add(daylight->sun, daylight->shade), 0.15F), GLMS_VEC3_ONE);
    for (Hue hue = 0; hue < AIR_HUE_COUNT; hue++)
        hues[hue] = hue == HUE_OCCLUSION || hue == HUE_FOAM ? hues[hue] : glms_vec3_mul(hues[hue], light);
    hues[HUE_ZENITH] = glms_vec3_lerp(hues[HUE_ZENITH], daylight->zenith, 0.6F);
    for (size_t i = 0; i < sizeof near_horizon / sizeof *near_horizon; i++)
        hues[near_horizon[i]] = glms_vec3_lerp(hues[near_horizon[i]], daylight->horizon, 0.5F);
}

/* It stays as bright as it was, so that higher ground is still lighter. */
static vec3s tinted(vec3s colour, vec3s tint, float share)
{
    const float brighter = glms_vec3_max(colour) / max_float(glms_vec3_max(tint), 0.01F);
    return glms_vec3_lerp(colour, glms_vec3_scale(tint, brighter), share);
}

/* The map's greens turn to straw on parched ground, so that watering it still shows. */
static void take_own_colours(vec3s hues[HUE_COUNT], const vec3s colours[3])
{
    for (int i = 0; i < 3; i++) {
        const vec3s own = colours[i],
                    straw = {{max_float(own.r, 1.12F * own.g), own.g, max_float(own.b, 0.5F * own.g)}};
        hues[HUE_DRY_LOW + i] = tinted(hues[HUE_DRY_LOW + i], straw, 0.55F);
        hues[HUE_GREEN_LOW + i] = tinted(hues[HUE_GREEN_LOW + i], own, 0.3F);
    }
    hues[HUE_WILD] = glms_vec3_scale(hues[HUE_DRY_LOW], 0.85F);
}

Setting setting_of(const BoardView *view, float fair_weather)
{
    const BiomeLook *biome = &biomes[view->board->biome];
    const Daylight daylight = daylight_at(board_view_hour(view));
    Setting setting = {.skyline = biome->skyline,
                       .night = daylight.stars,
                       .snow = view->board->biome == BIOME_HIGHLAND ? 1.0F : 0.0F};
    vec3s *hues = setting.hues;
    for (int i = 0; i < AIR_HUE_COUNT; i++)
        hues[i] = glms_vec3_lerp(hex_colour(biome->parched[i]), hex_colour(biome->fair[i]), fair_weather);
    if (!isnan(view->chosen_hour))
        follow_daylight(hues, &daylight);
    for (int i = 0; i < AIR_HUE_COUNT; i++)
        hues[i] = glms_vec3_lerp(hues[i], hex_colour(night_air[i]), setting.night);
    hues[HUE_SUN] = glms_vec3_scale(hues[HUE_SUN], 1.06F);
    for (int i = AIR_HUE_COUNT; i < HUE_COUNT; i++)
        hues[i] = hex_colour(biome->ground[i - AIR_HUE_COUNT]);
    if (view->has_own_colours)
        take_own_colours(hues, view->own_colours);
    return setting;
}

uint32_t ink_colour(Ink ink)
{
    static const uint32_t colours[] = {
        [INK_ANY] = 0xff5d8f, [INK_BLUE] = 0x3c90f8, [INK_YELLOW] = 0xffd23f, [INK_GREEN] = 0x38d878};
    return colours[ink];
}
