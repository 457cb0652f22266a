/* The radiance of a point on a box, on the water over one, or on a prop. */
#include "photo/drawing.h"

#include <cglm/struct.h>

static const float INSET = 2e-3F; /* keeps a point inside its own face, whatever the rounding */
static const float BEVEL = 0.06F; /* the width of the worn edge that catches the light, in boxes */
static const float REFRACTION = 0.8F;
static const Linear ABSORPTION = {3.4F, 1.5F, 1.3F, 0}; /* over the slab's thickness */

static vec3s onto_box(const Lightmap *ground, Cell cell, vec3s point)
{
    return (vec3s){{clamp_float(point.x, ((float)cell.x + INSET) * ground->texel.x,
                                ((float)cell.x + 1 - INSET) * ground->texel.x),
                    clamp_float(point.y, ((float)cell.y + INSET) * ground->texel.y,
                                ((float)cell.y + 1 - INSET) * ground->texel.y),
                    min_float(point.z, ground->z[lightmap_index(ground, cell.x, cell.y)])}};
}

static float past_props(const Exposure *exposure, float sun, vec3s point)
{
    return sun > 0 && exposure->props.depths->z ? sun * prop_shadows_at(&exposure->props, point) : sun;
}

/* `shadows` is how dark they are, up to 1. */
static Linear light_on_top(const Exposure *exposure, vec3s point, float shadows)
{
    const Taps fine = lightmap_top_taps(&exposure->fine, lightmap_locate(&exposure->fine, point.x, point.y));
    const Taps coarse =
        lightmap_top_taps(&exposure->coarse, lightmap_locate(&exposure->coarse, point.x, point.y));
    const float sun = past_props(exposure, taps_sun(&fine, exposure->fine.sun), point);
    return exposure->lighting.sun * lerp(exposure->lighting.towards_sun.z, sun, shadows) +
           taps_linear(&coarse, exposure->coarse.sky);
}

static Linear light_on_wall(const Exposure *exposure, vec3s point, Side side)
{
    const Taps coarse = lightmap_wall_taps(&exposure->coarse, point, side);
    const Linear sky = taps_level_sky(&coarse, exposure->coarse.level_sky, side);
    const float facing = side_facing(side, &exposure->lighting);
    if (facing == 0)
        return sky;
    const Taps fine = lightmap_wall_taps(&exposure->fine, point, side);
    return sky + exposure->lighting.sun *
                     past_props(exposure, facing * taps_sun(&fine, exposure->fine.level_sun), point);
}

/* The distance to the nearest edge of a top beyond which the ground is lower or, for surf, higher. */
static float distance_to_step(const Lightmap *ground, Cell cell, vec3s point, bool up)
{
    const vec2s place = lightmap_locate(ground, point.x, point.y);
    const float east = place.x - (float)cell.x, south = place.y - (float)cell.y;
    const Cell beside[2] = {{cell.x + (east > 0.5F ? 1 : -1), cell.y},
                            {cell.x, cell.y + (south > 0.5F ? 1 : -1)}};
    const float own = ground->z[lightmap_index(ground, cell.x, cell.y)];
    float distance = 1;
    for (int axis = 0; axis < 2; axis++) {
        if (!lightmap_holds(ground, beside[axis].x, beside[axis].y))
            continue;
        const float z = ground->z[lightmap_index(ground, beside[axis].x, beside[axis].y)];
        if (up ? z > own : z < own)
            distance = min_float(distance, 0.5F - fabsf((axis ? south : east) - 0.5F));
    }
    return distance;
}

static Linear wall_at(const Sitting *sitting, Cell cell, Side side, vec3s point)
{
    const Lightmap *ground = &sitting->land->ground;
    const size_t box = lightmap_index(ground, cell.x, cell.y);
    if (!lightmap_holds(ground, cell.x + side_normal(side).x, cell.y + side_normal(side).y))
        return slab_side_at(sitting->exposure, sitting->land, point, side, ground->z[box]);
    Linear albedo = albedo_of(ground->paint[box]);
    if (paint_is_water(ground->paint[box])) {
        const float streaks = smooth_noise(7 * (point.x + point.y), point.z)[0];
        albedo = linear_mix(albedo, (Linear){0.7F, 0.8F, 0.85F, 0}, 0.35F + 0.5F * streaks);
    }
    return albedo * light_on_wall(sitting->exposure, point, side);
}

/* What a rising ray meets: a wall, or the sky. */
static Linear reflection(const Sitting *sitting, Cell cell, vec3s point, vec3s ray)
{
    const Lightmap *ground = &sitting->land->ground;
    for (Walk walk = walk_from(ground, cell, glms_vec2(point), glms_vec2(ray));;) {
        const vec3s there = glms_vec3_add(point, glms_vec3_scale(ray, walk_exit(&walk)));
        const Side side = walk_on(&walk);
        if (there.z > sitting->land->highest || !lightmap_holds(ground, walk.cell.x, walk.cell.y))
            return lighting_sky(&sitting->exposure->lighting, ray.z);
        if (there.z < ground->z[lightmap_index(ground, walk.cell.x, walk.cell.y)])
            return wall_at(sitting, walk.cell, side, onto_box(ground, walk.cell, there));
    }
}

/* The albedo of the bed that a sinking ray meets, with the length of the ray in the spare lane. */
static Linear bed_seen(const Miniature *land, Cell cell, vec3s point, vec3s ray)
{
    const Lightmap *ground = &land->ground;
    for (Walk walk = walk_from(ground, cell, glms_vec2(point), glms_vec2(ray));;) {
        const Bed *bed = &land->beds[lightmap_index(ground, walk.cell.x, walk.cell.y)];
        const float to_bed = (bed->z - point.z) / ray.z, to_edge = walk_exit(&walk);
        walk_on(&walk);
        if (to_bed <= to_edge || !lightmap_holds(ground, walk.cell.x, walk.cell.y))
            return linear_with(albedo_of(bed->paint), to_bed);
        if (land->beds[lightmap_index(ground, walk.cell.x, walk.cell.y)].z > point.z + ray.z * to_edge)
            return linear_with(albedo_of(bed->paint) * 0.75F, to_edge);
    }
}

static Linear water_at(const Sitting *sitting, Cell cell, vec3s point)
{
    const Miniature *land = sitting->land;
    const Lightmap *ground = &land->ground;
    const Linear ripples = water_ripples(sitting, glms_vec2(point), 7);
    const vec3s gaze = lens_gaze(&sitting->lens), normal = {{ripples[0], ripples[1], 1}};
    const float cosine = -glms_vec3_dot(gaze, normal);
    const float bend =
        REFRACTION * cosine - sqrtf(1 - REFRACTION * REFRACTION * max_float(1 - cosine * cosine, 0));
    const Linear bed = bed_seen(
        land, cell, point, glms_vec3_add(glms_vec3_scale(gaze, REFRACTION), glms_vec3_scale(normal, bend)));

    const Taps taps = lightmap_top_taps(ground, lightmap_locate(ground, point.x, point.y));
    Linear body = {0};
    for (int i = 0; i < 4; i++)
        body += channels_of(ground->paint[taps.at[i]]) * taps.weights[i];
    const Linear clearness = 0.8F * linear_fade(ABSORPTION * (2 * bed[3] / land->thickness));
    Linear albedo =
        bed * clearness + albedo_of_channels(body) * (Linear){0.8F, 1, 1.15F, 0} * (1 - clearness);
    const float surf = smooth_step(0.12F + ripples[2], 0, distance_to_step(ground, cell, point, true));
    albedo = linear_mix(albedo, (Linear){0.75F, 0.8F, 0.8F, 0}, 0.5F * surf);

    vec3s ray = glms_vec3_add(gaze, glms_vec3_scale(normal, 2 * cosine));
    ray.z = clamp_float(ray.z, 0.05F, 1);
    return linear_mix(albedo * light_on_top(sitting->exposure, point, SHADOW_IN_WATER),
                      reflection(sitting, cell, point, ray), water_mirroring(cosine));
}

Linear box_face_at(const Sitting *sitting, Cell cell, int face, vec3s point)
{
    const Lightmap *ground = &sitting->land->ground;
    const Rgba paint = ground->paint[lightmap_index(ground, cell.x, cell.y)];
    point = onto_box(ground, cell, point);
    if (face != FACE_TOP)
        return wall_at(sitting, cell, (Side)face, point);
    if (paint_is_water(paint))
        return water_at(sitting, cell, point);
    const float worn = smooth_step(1.5F * BEVEL, 0.5F * BEVEL, distance_to_step(ground, cell, point, false));
    return albedo_of(paint) * light_on_top(sitting->exposure, point, 1) *
           (1 + sitting->land->recipe.style->bevel * worn);
}

/* The share of the sun that the land lets through to a point on the prop of that cell. */
static float sun_on_prop(const Sitting *sitting, Cell cell, vec3s point)
{
    const Lightmap *coarse = &sitting->exposure->coarse;
    const vec2s place = lightmap_locate(&sitting->land->ground, point.x, point.y);
    const float east = smooth_step(0, 1, place.x - (float)cell.x),
                south = smooth_step(0, 1, place.y - (float)cell.y);
    float rows[2];
    for (int row = 0; row < 2; row++) {
        const Taps taps = lightmap_level_taps(
            coarse, exposure_corner_texel(sitting->exposure, sitting->land, cell, 2 * row),
            exposure_corner_texel(sitting->exposure, sitting->land, cell, 2 * row + 1), east, point.z);
        rows[row] = taps_sun(&taps, coarse->level_sun);
    }
    return lerp(rows[0], rows[1], south);
}

Linear solid_face_at(const Sitting *sitting, const Solid *solid, int plane, vec3s point)
{
    const Exposure *exposure = sitting->exposure;
    const Lightmap *coarse = &exposure->coarse;
    const vec3s normal = glms_vec3(solid->planes[plane]);
    const size_t texel = exposure_prop_texel(exposure, sitting->land, solid->cell);
    const Taps taps = lightmap_level_taps(coarse, texel, texel, 0, point.z);
    Linear sky = exposure->lighting.open_sky;
    if (plane < SIDE_COUNT)
        sky = linear_mix(taps_level_sky(&taps, coarse->level_sky, (Side)plane), sky, normal.z * normal.z);
    sky *= prop_openness(sitting->land, solid, plane, point);

    /* The shadows are read a little way off the face, or their blur would put it in its own. */
    const vec3s clear = glms_vec3_add(point, glms_vec3_scale(normal, 1.3F / exposure->props.lens.scale));
    const float facing = glms_vec3_dot(normal, exposure->lighting.towards_sun);
    const float sun = facing > 0 ? facing * sun_on_prop(sitting, solid->cell, point) : 0;
    return solid->albedo * (sky + exposure->lighting.sun * past_props(exposure, sun, clear));
}
