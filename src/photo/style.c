#include "photo/style.h"

#include "base/memory.h"

#include <cglm/struct.h>

#define TINTS(stops) .tints = (PaletteStop *)(stops), .tint_count = COUNT_OF(stops)

// clang-format off
static const PaletteStop atlas_tints[] = {
    {-100, false, { 52, 108, 138, 255}}, {-30, false, { 88, 152, 174, 255}}, { 0, false, {150, 200, 206, 255}},
    {   0, false, { 96, 150, 146, 255}}, { 13, false, {138, 180, 160, 255}}, {24, false, {196, 212, 176, 255}},
    {  36, false, {238, 226, 180, 255}}, { 52, false, {238, 186, 132, 255}}, {68, false, {216, 126,  88, 255}},
    {  82, false, {178,  92,  84, 255}}, { 92, false, {206, 170, 172, 255}}, {100, false, {252, 248, 248, 255}},
};
static const PaletteStop plaster_tints[] = {
    {-100, false, {104, 140, 164, 255}}, {0, false, {172, 200, 212, 255}},
    {   0, false, {240, 236, 230, 255}}, {100, false, {246, 244, 240, 255}},
};

static const PhotoStyle styles[PHOTO_STYLE_COUNT] = {
    {"slate", "a low, warm sun over a dark floor",
     .sun = {1.9F, 1.52F, 1.02F}, .zenith = {0.26F, 0.38F, 0.62F}, .horizon = {0.62F, 0.68F, 0.76F},
     .floor = {0.033F, 0.044F, 0.072F}, .sun_height = 23, .sun_radius = 3.5F,
     .saturation = 0.8F, .strata = 0.7F, .bevel = 0.16F, .contrast = 0.12F, .vignette = 0.3F},
    {"cream", "the same sun over a pale floor",
     .sun = {2.1F, 1.7F, 1.18F}, .zenith = {0.31F, 0.43F, 0.65F}, .horizon = {0.62F, 0.68F, 0.76F},
     .floor = {0.62F, 0.6F, 0.54F}, .sun_height = 23, .sun_radius = 4,
     .saturation = 0.85F, .strata = 0.7F, .bevel = 0.16F, .contrast = 0.12F, .vignette = 0.16F},
    {"gentle", "a high, veiled sun with faint shadows",
     .sun = {1.05F, 0.94F, 0.76F}, .zenith = {0.5F, 0.55F, 0.64F}, .horizon = {0.62F, 0.64F, 0.68F},
     .floor = {0.72F, 0.75F, 0.76F}, .sun_height = 34, .sun_radius = 12,
     .saturation = 0.82F, .paleness = 0.2F, .strata = 0.45F, .bevel = 0.16F, .contrast = 0, .vignette = 0.06F},
    {"atlas", "teal, cream and terracotta on paper",
     .sun = {1.6F, 1.38F, 1.04F}, .zenith = {0.28F, 0.38F, 0.54F}, .horizon = {0.46F, 0.52F, 0.6F},
     .floor = {0.78F, 0.73F, 0.65F}, .sun_height = 26, .sun_radius = 6,
     .saturation = 1, .strata = 0.25F, .bevel = 0.16F, .contrast = 0.08F, .vignette = 0.1F,
     TINTS(atlas_tints), .earth = {92, 104, 110, 255}, .props = {70, 128, 122, 170}},
    {"dusk", "the last light, with long violet shadows",
     .sun = {3.5F, 1.95F, 0.85F}, .zenith = {0.23F, 0.26F, 0.54F}, .horizon = {0.64F, 0.46F, 0.54F},
     .floor = {0.05F, 0.058F, 0.105F}, .sun_height = 13, .sun_radius = 2,
     .saturation = 0.8F, .strata = 0.7F, .bevel = 0.16F, .contrast = 0.08F, .vignette = 0.36F},
    {"plaster", "a white cast, shaped by light alone",
     .sun = {1.36F, 1.18F, 0.94F}, .zenith = {0.22F, 0.28F, 0.4F}, .horizon = {0.36F, 0.4F, 0.46F},
     .floor = {0.075F, 0.13F, 0.15F}, .sun_height = 24, .sun_radius = 4,
     .saturation = 1, .strata = 0, .bevel = 0.16F, .contrast = 0.2F, .vignette = 0.3F,
     TINTS(plaster_tints), .earth = {232, 228, 222, 255}, .props = {240, 236, 230, 255}},
};

/* How the hour tints a style's light. The sun gives way to the moon at 6, when neither shines. */
static const struct {
    float from_noon;
    Linear sun, sky;
} hour_tints[] = {
    {0,    {0.88F, 0.92F, 1}   ,  {1,     1,     1}},
    {3,    {1,     1,     1},     {1,     1,     1}},
    {4.2F, {1.14F, 1.06F, 0.95F},     {1,     0.97F, 0.97F}},
    {5.2F, {1.45F, 1.14F, 0.8F} , {1,     0.85F, 0.88F}},
    {5.7F, {1.3F,  0.62F, 0.32F}, {0.85F, 0.62F, 0.7F}},
    {6,    {0,     0,     0},     {0.66F, 0.46F, 0.6F}},
    {7.5F, {0.2F,  0.33F, 0.8F},  {0.24F, 0.27F, 0.4F}},
    {12,   {0.16F, 0.27F, 0.66F}, {0.22F, 0.25F, 0.38F}},
};
// clang-format on

static const float LOWEST_SUN = 2, HIGHEST_SUN = 75; /* degrees */
static const float DEFAULT_TILT = 30;                /* the window's */

const PhotoStyle *photo_style(int style)
{
    return &styles[clamp_int(style, 0, PHOTO_STYLE_COUNT - 1)];
}

const char *photo_style_name(int style)
{
    return photo_style(style)->name;
}

const char *photo_style_summary(int style)
{
    return photo_style(style)->summary;
}

int photo_style_find(const char *name)
{
    for (int i = 0; i < PHOTO_STYLE_COUNT; i++)
        if (strcmp(name, styles[i].name) == 0)
            return i;
    return -1;
}

/* In degrees clockwise from the way that the camera faces. It is on the same side as the window's sun, but
 * lingers there, since light from the front is flat and light from behind is murky. */
static float sun_turn_at(float hour)
{
    const vec3s sun = daylight_at(hour).towards_sun;
    const float from_front = remainderf(glm_deg(atan2f(sun.y, sun.x)) - 45, 360);
    return 180 + copysignf(70 * smooth_step(0, 20, fabsf(from_front)), from_front) + 0.17F * from_front;
}

/* As a multiple of its height at the default hour. It climbs less than the window's, to keep its shadows. */
static float sun_height_at(float hour)
{
    const float ratio =
        asinf(daylight_at(hour).towards_sun.z) / asinf(daylight_at(DEFAULT_HOUR).towards_sun.z);
    return ratio < 1 ? 1 - (1 - ratio) * (1 - ratio) : 1 + 0.2F * (ratio - 1);
}

Shot photo_default_shot(const View *view, Size size)
{
    return (Shot){.size = size,
                  .bearing = (float)wrap(315 - 90 * view->camera.turn, 360),
                  .tilt = DEFAULT_TILT,
                  .hour = view->scenery.hour,
                  .sun_bearing = NAN,
                  .sun_height = NAN};
}

Shot photo_fix_sun(Shot shot)
{
    if (isnan(shot.sun_bearing)) {
        /* Seen from above, hills lit from the bottom look like hollows, so the sun goes to the top left. */
        const float turn = sun_turn_at(shot.hour), on_a_map = -45 + (turn - sun_turn_at(DEFAULT_HOUR)) / 2;
        shot.sun_bearing =
            fmodf(shot.bearing + lerp(turn, on_a_map, smooth_step(62, 82, shot.tilt)) + 720, 360);
    }
    if (isnan(shot.sun_height))
        shot.sun_height = photo_style(shot.style)->sun_height * sun_height_at(shot.hour);
    return shot;
}

Lighting lighting_of(const PhotoStyle *style, const Shot *shot)
{
    const float from_noon = min_float(fabsf(shot->hour - 12), 12);
    int next = 1;
    while (hour_tints[next].from_noon < from_noon)
        next++;
    const float amount = smooth_step(hour_tints[next - 1].from_noon, hour_tints[next].from_noon, from_noon);
    const Linear sky = linear_mix(hour_tints[next - 1].sky, hour_tints[next].sky, amount);

    const Shot fixed = photo_fix_sun(*shot);
    const float height = glm_rad(clamp_float(fixed.sun_height, LOWEST_SUN, HIGHEST_SUN));
    const vec2s direction = direction_of(glm_rad(fixed.sun_bearing));
    Lighting lighting = {
        .towards_sun = {{direction.x * cosf(height), direction.y * cosf(height), sinf(height)}},
        .sun_bearing = glm_rad(fixed.sun_bearing),
        .sun_height = height,
        .sun_radius =
            min_float(glm_rad(style->sun_radius), 0.8F * height), /* all of it is above the horizon */
        .sun = style->sun * linear_mix(hour_tints[next - 1].sun, hour_tints[next].sun, amount),
        .zenith = style->zenith * sky,
        .horizon = style->horizon * sky,
        .floor = style->floor,
    };
    lighting.open_sky = linear_mix(lighting.horizon, lighting.zenith, 0.8F); /* lighting_sky's integral */
    lighting.open_floor = lighting.floor * (lighting.sun * lighting.towards_sun.z + lighting.open_sky);
    return lighting;
}
