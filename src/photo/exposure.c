#include "photo/exposure.h"

#include "base/memory.h"

#include <cglm/struct.h>

enum { MOST_COARSE_TEXELS = 3000000, MOST_COARSE_BOX_SIDE = 640, COARSE_SUN_DIRECTIONS = 5 };

/* A smooth surface. */

typedef struct {
    Exposure *exposure;
    const Lightmap *ground;
    Lightmap coarse;
    int ratio; /* fine texels along each coarse one */
} SmoothJob;

static void reduce_row(void *shared, int row)
{
    const SmoothJob *job = shared;
    const Lightmap *fine = job->ground, *coarse = &job->coarse;
    for (int column = 0; column < coarse->width; column++) {
        Linear paint = {0};
        float z = 0, sun = 0;
        for (int y = row * job->ratio; y < (row + 1) * job->ratio; y++) {
            for (int x = column * job->ratio; x < (column + 1) * job->ratio; x++) {
                const size_t i =
                    lightmap_index(fine, min_int(x, fine->width - 1), min_int(y, fine->height - 1));
                paint += channels_of(fine->paint[i]);
                z += fine->z[i];
                sun += (float)fine->sun[i];
            }
        }
        const size_t i = lightmap_index(coarse, column, row);
        const float count = (float)(job->ratio * job->ratio);
        coarse->paint[i] = paint_of_channels(paint / count + 0.5F);
        coarse->z[i] = z / count;
        coarse->sun[i] = (uint16_t)(sun / count);
    }
}

static void shine_row(void *shared, int y)
{
    const SmoothJob *job = shared;
    const Lightmap *ground = job->ground;
    const Lighting *lighting = &job->exposure->lighting;
    const float step = 1 / (float)job->ratio,
                per_length = 1 / max_float(job->coarse.texel.x, job->coarse.texel.y);
    for (int x = 0; x < ground->width; x++) {
        const size_t i = lightmap_index(ground, x, y);
        const Taps taps =
            lightmap_taps(&job->coarse, (vec2s){{((float)x + 0.5F) * step, ((float)y + 0.5F) * step}});
        const float wet = (float)ground->paint[i].a * (1.0F / UINT8_MAX);
        const float sun =
            lerp((float)ground->sun[i] / FULL_SUN, lighting->towards_sun.z, wet * (1 - SHADOW_IN_WATER));
        /* A gully too small for the coarse map sees less of the sky than that says. */
        const float proud = (ground->z[i] - taps_float(&taps, job->coarse.z)) * per_length;
        const Linear sky = taps_linear(&taps, job->coarse.sky) * clamp_float(1 + proud, 0.7F, 1);
        const Linear radiance = albedo_of(ground->paint[i]) * (lighting->sun * sun + sky);
        job->exposure->shine[i] = shine_of(linear_with(radiance, wet));
    }
}

static bool light_smooth(Exposure *exposure, Lightmap *ground, Effort effort, Meter *meter, float share)
{
    SmoothJob job = {.exposure = exposure, .ground = ground, .ratio = 2};
    while (lightmap_texels(ground) / (size_t)(job.ratio * job.ratio) > MOST_COARSE_TEXELS)
        job.ratio++;
    const Size size = {(ground->width - 1) / job.ratio + 1, (ground->height - 1) / job.ratio + 1};
    const vec2s extent = {{(float)(size.width * job.ratio) * ground->texel.x,
                           (float)(size.height * job.ratio) * ground->texel.y}};
    bool ok = lightmap_add_sun(ground, &exposure->lighting, effort.sun_directions, meter, 0.3F * share) &&
              lightmap_init(&job.coarse, size, extent, false, meter->error);
    job.coarse.sun =
        ok ? try_allocate(lightmap_texels(&job.coarse), sizeof *job.coarse.sun, meter->error) : NULL;
    ok = job.coarse.sun && meter_run_rows(meter, 0.05F * share, size.height, reduce_row, &job) &&
         lightmap_add_sky(&job.coarse, &exposure->lighting, effort.bounces, effort.sky_directions, meter,
                          0.5F * share);
    exposure->shine =
        ok ? try_allocate(lightmap_texels(ground), sizeof *exposure->shine, meter->error) : NULL;
    ok = exposure->shine && meter_run_rows(meter, 0.15F * share, ground->height, shine_row, &job);
    lightmap_free(&job.coarse);
    free(ground->sun);
    ground->sun = NULL;
    return ok;
}

/* Boxes. */

/* Makes a map with `texels` along each box, and finds its walls. */
static bool divide_boxes(Lightmap *map, const Miniature *land, int texels, Error *error)
{
    const Lightmap *ground = &land->ground;
    if (!lightmap_init(map, (Size){ground->width * texels, ground->height * texels}, land->extent, true,
                       error))
        return false;
    for (int y = 0; y < map->height; y++) {
        for (int column = 0; column < ground->width; column++) {
            const size_t box = lightmap_index(ground, column, y / texels),
                         first = lightmap_index(map, column * texels, y);
            for (size_t i = first; i < first + (size_t)texels; i++) {
                map->z[i] = ground->z[box];
                map->paint[i] = ground->paint[box];
            }
        }
    }
    return lightmap_find_walls(map, error);
}

/* A prop takes its light from stacks of levels in the air where it stands. */
static void make_room_for_props(Exposure *exposure, const Miniature *land)
{
    Lightmap *coarse = &exposure->coarse;
    for (size_t i = 0; i < land->solid_count; i++) {
        const Solid *solid = &land->solids[i];
        for (int corner = 0; corner <= 4; corner++) {
            const size_t texel = corner < 4 ? exposure_corner_texel(exposure, land, solid->cell, corner)
                                            : exposure_prop_texel(exposure, land, solid->cell);
            coarse->tops[texel] = max_float(coarse->tops[texel], solid->high.z);
            coarse->sides[texel] |= corner < 4 ? IN_THE_AIR : ALL_SIDES;
        }
    }
}

static bool light_boxes(Exposure *exposure, const Miniature *land, Effort effort, Meter *meter, float share)
{
    const Lighting *lighting = &exposure->lighting;
    Lightmap *fine = &exposure->fine, *coarse = &exposure->coarse;
    Error *error = meter->error;
    const int longest = max_int(land->ground.width, land->ground.height);
    if (!divide_boxes(fine, land, effort.box_texels, error) || !lightmap_stack_levels(fine, error) ||
        !lightmap_add_sun(fine, lighting, effort.sun_directions, meter, 0.4F * share) ||
        !divide_boxes(coarse, land, clamp_int((effort.box_texels + 2) / 4, 2, MOST_COARSE_BOX_SIDE / longest),
                      error))
        return false;
    make_room_for_props(exposure, land);
    if (!lightmap_stack_levels(coarse, error) ||
        !lightmap_add_sun(coarse, lighting, COARSE_SUN_DIRECTIONS, meter, 0) ||
        !lightmap_add_sky(coarse, lighting, effort.bounces, effort.sky_directions, meter, 0.6F * share))
        return false;
    props_hide_sky(exposure, land);
    return prop_shadows_cast(&exposure->props, land, lighting, effort.box_texels, error);
}

bool exposure_light(Exposure *exposure, Miniature *land, const Lighting *lighting, Effort effort,
                    Meter *meter, float share)
{
    *exposure = (Exposure){.lighting = *lighting};
    const float floor_share = land->recipe.as_map ? 0 : 0.1F * share;
    const bool ok = land->recipe.boxes
                        ? light_boxes(exposure, land, effort, meter, share - floor_share)
                        : light_smooth(exposure, &land->ground, effort, meter, share - floor_share);
    return ok && (land->recipe.as_map || floor_light(exposure, land, effort, meter, floor_share));
}

void exposure_free(Exposure *exposure)
{
    free(exposure->shine);
    lightmap_free(&exposure->fine);
    lightmap_free(&exposure->coarse);
    for (int i = 0; i < PROP_SHADOW_BLURS; i++)
        lightmap_free(&exposure->props.depths[i]);
    lightmap_free(&exposure->floor);
    lightmap_free(&exposure->floor_sky);
    *exposure = (Exposure){0};
}
