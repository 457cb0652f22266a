/* The floor round the slab, and the slab's cut sides. */
#include "photo/exposure.h"

#include "base/memory.h"

#include <cglm/struct.h>

enum { SKY_TEXELS = 40, SKY_DIRECTIONS = 32 };
static const float MARGIN = 0.85F; /* of the slab's length. The light is that of the open floor beyond it */
static const float FADING = 0.4F;  /* the share of the margin over which it gets there */

static uint8_t channel_with_albedo(float albedo)
{
    int channel = 0;
    while (channel < UINT8_MAX && albedo_of((Rgba){.r = (uint8_t)channel})[0] < albedo)
        channel++;
    return (uint8_t)channel;
}

static Rgba paint_with_albedo(Linear albedo)
{
    return (Rgba){channel_with_albedo(albedo[0]), channel_with_albedo(albedo[1]),
                  channel_with_albedo(albedo[2]), 0};
}

/* A stepped map of the slab on its floor, with about `texels` along the slab. Returns the slab's texels. */
static bool map_floor(Lightmap *map, CellRect *slab, const Miniature *land, Linear albedo, int texels,
                      Error *error)
{
    const float longest = max_float(land->extent.x, land->extent.y);
    const Size inner = {(int)ceilf((float)texels * land->extent.x / longest),
                        (int)ceilf((float)texels * land->extent.y / longest)};
    const vec2s texel = {{land->extent.x / (float)inner.width, land->extent.y / (float)inner.height}};
    const int margin = (int)(MARGIN * (float)texels);
    const Size size = {inner.width + 2 * margin, inner.height + 2 * margin};
    if (!lightmap_init(map, size, (vec2s){{texel.x * (float)size.width, texel.y * (float)size.height}}, true,
                       error))
        return false;
    map->origin = glms_vec2_scale(texel, (float)-margin);
    *slab = (CellRect){margin, margin, margin + inner.width, margin + inner.height};

    const Rgba floor = paint_with_albedo(albedo), earth = paint_with_albedo(land->earth);
    for (size_t i = 0; i < lightmap_texels(map); i++)
        map->paint[i] = floor;
    for (int y = slab->y0; y < slab->y1; y++) {
        for (int x = slab->x0; x < slab->x1; x++) {
            const vec2s place = lightmap_place(map, x, y);
            const Taps taps = lightmap_taps(&land->ground, lightmap_locate(&land->ground, place.x, place.y));
            map->z[lightmap_index(map, x, y)] = taps_float(&taps, land->ground.z);
            map->paint[lightmap_index(map, x, y)] = earth;
        }
    }
    return true;
}

typedef struct {
    Exposure *exposure;
    CellRect slab;
} FloorJob;

/* Under the slab, the nearest texel outside it, so that nothing else is blended in at its foot. */
static Cell out_from_under(CellRect slab, Cell texel)
{
    const int gaps[SIDE_COUNT] = {slab.x1 - texel.x, texel.x - slab.x0 + 1, slab.y1 - texel.y,
                                  texel.y - slab.y0 + 1};
    Side nearest = 0;
    for (Side side = 0; side < SIDE_COUNT; side++)
        nearest = gaps[side] < gaps[nearest] ? side : nearest;
    const int gap = max_int(gaps[nearest], 0);
    return (Cell){texel.x + side_normal(nearest).x * gap, texel.y + side_normal(nearest).y * gap};
}

static void shine_row(void *shared, int y)
{
    const FloorJob *job = shared;
    const Lightmap *floor = &job->exposure->floor, *coarse = &job->exposure->floor_sky;
    const Lighting *lighting = &job->exposure->lighting;
    for (int x = 0; x < floor->width; x++) {
        const Cell texel = out_from_under(job->slab, (Cell){x, y});
        const vec2s place = lightmap_place(floor, texel.x, texel.y);
        const Taps taps = lightmap_top_taps(coarse, lightmap_locate(coarse, place.x, place.y));
        const float sun = (float)floor->sun[lightmap_index(floor, texel.x, texel.y)] / FULL_SUN;
        const Linear radiance = lighting->floor * (lighting->sun * sun + taps_linear(&taps, coarse->sky));
        const int from_edge = min_int(min_int(x, floor->width - 1 - x), min_int(y, floor->height - 1 - y));
        floor->sky[lightmap_index(floor, x, y)] = linear_mix(
            lighting->open_floor, radiance, smooth_step(0, FADING * (float)job->slab.x0, (float)from_edge));
    }
}

bool floor_light(Exposure *exposure, const Miniature *land, Effort effort, Meter *meter, float share)
{
    const Lighting *lighting = &exposure->lighting;
    Lightmap *floor = &exposure->floor, *coarse = &exposure->floor_sky;
    Error *error = meter->error;
    FloorJob job = {.exposure = exposure};
    if (!map_floor(coarse, &job.slab, land, lighting->floor, SKY_TEXELS, error) ||
        !lightmap_find_walls(coarse, error) || !lightmap_stack_levels(coarse, error) ||
        !lightmap_add_sun(coarse, lighting, 2, meter, 0) ||
        !lightmap_add_sky(coarse, lighting, 1, SKY_DIRECTIONS, meter, share / 2) ||
        !map_floor(floor, &job.slab, land, lighting->floor, effort.floor_texels, error) ||
        !lightmap_add_sun(floor, lighting, 2 * effort.sun_directions, meter, share / 2))
        return false;
    floor->sky = try_allocate(lightmap_texels(floor), sizeof *floor->sky, error);
    return floor->sky && meter_run_rows(meter, 0, floor->height, shine_row, &job);
}

/* Layers of earth, under a skin of the ground's own paint. Lengths are in thicknesses of the slab. */
static Linear earth_albedo(const Miniature *land, float along, float z, float buried, Linear skin)
{
    const float strata = land->recipe.style->strata;
    if (strata == 0)
        return land->earth;
    const Linear folds = smooth_noise(0.25F * along, 0.5F) + 0.12F * smooth_noise(1.9F * along, 2.7F * z);
    const float layer = z + 0.45F * folds[0];
    const float bands =
        smooth_noise(0.06F * along, 4.4F * layer)[0] + 0.5F * smooth_noise(0.3F * along, 16 * layer)[1];
    const Linear earth = land->earth * ((1 + strata * bands) * lerp(0.6F, 1, smooth_step(0, 0.45F, buried)));
    return linear_mix(skin * 0.8F, earth, smooth_step(0.035F, 0.06F, buried));
}

Linear slab_side_at(const Exposure *exposure, const Miniature *land, vec3s point, Side side, float top)
{
    const Lighting *lighting = &exposure->lighting;
    const Lightmap *ground = &land->ground;
    const Taps taps = lightmap_wall_taps(&exposure->floor_sky, point, side);
    const Linear light = lighting->sun * side_facing(side, lighting) +
                         taps_level_sky(&taps, exposure->floor_sky.level_sky, side);

    const vec2s place = lightmap_locate(ground, point.x, point.y);
    const Lightmap rim = {.width = side_crosses_x(side) ? ground->height : ground->width, .height = 1};
    const vec2s on_rim = {{place.raw[side_crosses_x(side)], 0}};
    const Taps rim_taps = lightmap_taps(&rim, on_rim);
    const float depth = ground->stepped ? land->rim_depths[side][lightmap_nearest(&rim, on_rim)]
                                        : taps_float(&rim_taps, land->rim_depths[side]);
    const Linear paint = albedo_of(ground->paint[lightmap_nearest(ground, place)]);
    const float under = (top - point.z) / land->thickness, buried = under - depth / land->thickness;
    if (buried >= 0 || depth == 0) {
        const Linear skin = depth > 0 ? land->earth * 1.8F : paint;
        return light * earth_albedo(land, (point.x - point.y) / land->thickness, point.z / land->thickness,
                                    buried, skin);
    }
    /* The cut through water is glass: it glows with the light from above, which dims on the way down. */
    const Linear daylight = lighting->sun * lighting->towards_sun.z + lighting->open_sky;
    const Linear glow =
        linear_mix(daylight, light, 0.3F) * linear_fade((Linear){2.6F, 1.1F, 0.7F, 0} * max_float(under, 0));
    return glow * (paint * (Linear){0.7F, 1.15F, 1.05F, 0} +
                   (Linear){0.16F, 0.26F, 0.26F, 0} * smooth_step(0.05F, 0, under));
}
