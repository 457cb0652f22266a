/* Chooses the unlit colour of water, of a biome's land, and of data shown through a palette or a drape. */
#include "land/ground/colouring.h"

#include "base/maths.h"
#include "base/random.h"

#include <cglm/struct.h>

static bool drapes_numbers(const Colouring *colouring)
{
    return colouring->drape && !colouring->drape->terrain->map.colours;
}

static void init_values(Colouring *colouring, const PaletteSet *palettes)
{
    const Palette *palette = colouring->palette;
    const Terrain *source = drapes_numbers(colouring) ? colouring->drape->terrain : colouring->terrain;
    if (drapes_numbers(colouring) && (!palette || palette->axis != AXIS_HEIGHT))
        palette = &palettes->items[max_int(palette_find(palettes, "viridis"), 0)];
    if (!palette || palette->axis == AXIS_SHORE)
        return;
    if (palette->axis == AXIS_SLOPE)
        ramp_init(&colouring->values, palette, 0, 90);
    else
        ramp_init(&colouring->values, palette, source->survey.low, source->survey.high);
}

void colouring_init(Colouring *colouring, const View *view)
{
    const Survey *survey = &view->terrain->survey;
    const Palette *palette = view_palette(view);
    *colouring = (Colouring){.terrain = view->terrain, .drape = view->drape, .palette = palette};
    colouring->biome = palette && palette->axis == AXIS_SHORE ? palette : &view->palettes->items[0];
    colouring->sea = view_sea(view);
    colouring->base = max_float(colouring->sea, survey->low);
    colouring->base_rank = survey_rank(survey, colouring->base);
    ramp_init(&colouring->biome_ramp, colouring->biome, 0, 100);
    init_values(colouring, view->palettes);
}

void colouring_free(Colouring *colouring)
{
    ramp_free(&colouring->biome_ramp);
    ramp_free(&colouring->values);
}

bool colouring_is_biome(const Colouring *colouring)
{
    return colouring->palette == colouring->biome && !colouring->drape;
}

/* Blends height with its percentile, so that every map has some meadow, some rock and a little snow. */
float colouring_altitude(const Colouring *colouring, float height)
{
    const Survey *survey = &colouring->terrain->survey;
    const float share = clamp_float((height - colouring->base) / (survey->high - colouring->base), 0, 1);
    const float rank =
        clamp_float((survey_rank(survey, height) - colouring->base_rank) / (1 - colouring->base_rank), 0, 1);
    const float altitude = 100 * lerp(share, rank * rank * (0.5F + 0.5F * rank), 0.4F);
    /* Keeps beaches a few cells wide however gentle the slope. A map with no sea has none. */
    const float past_beach = clamp_float((height - colouring->sea) / (1.5F * survey->land.rises[1]), 0, 1);
    return max_float(lerp(9 * past_beach, 100, altitude / 100), 0.01F);
}

/* Noise from -0.5 to 0.5 that roughens the borders between colours. It is fixed to the cell, so it scrolls
 * with the land. It is 0 for a box of many cells, where it would average out. */
static float colour_noise(const Spot *spot)
{
    return spot->level > 0 ? 0 : (float)(hash_cell(spot->x, spot->y) & 0xff) / 255 - 0.5F;
}

static vec3s water_colour(const Colouring *colouring, const Spot *spot)
{
    const float deepest = colouring->sea - colouring->terrain->survey.low;
    /* Where the map has no sea bed, the distance from the shore stands in for depth. */
    const bool has_bed = spot->surface.depth > 0 && deepest > 0;
    const float depth = has_bed
                            ? lerp(sqrtf(min_float(spot->surface.depth / deepest, 1)), spot->offshore, 0.3F)
                            : sqrtf(spot->offshore) * spot->offshore * 0.3F + spot->offshore * 0.42F;
    return glms_vec3(
        ramp_colour(&colouring->biome_ramp, -0.01F - 100 * depth * (1 + 0.1F * colour_noise(spot))));
}

LandMix colouring_land_mix(const Colouring *colouring, const Spot *spot)
{
    const float altitude = colouring_altitude(colouring, spot->surface.height);
    const Rgba cliff = colouring->biome->cliff;
    if (cliff.a == 0)
        return (LandMix){altitude, 0};
    const float grain = colour_noise(spot);
    return (LandMix){altitude + grain * min_float(altitude * 0.3F, 4),
                     smooth_step(0.8F, 1.25F, spot->slope + grain * 0.15F) * (float)cliff.a / 255};
}

static vec3s biome_colour(const Colouring *colouring, const Spot *spot)
{
    const LandMix mix = colouring_land_mix(colouring, spot);
    const vec3s cover = glms_vec3(ramp_colour(&colouring->biome_ramp, mix.altitude));
    const Rgba cliff = colouring->biome->cliff;
    if (cliff.a == 0)
        return cover;
    return glms_vec3_scale(glms_vec3_lerp(cover, colour_vector(cliff), mix.bare),
                           1 + colour_noise(spot) * 0.035F);
}

static vec3s picture_colour(const Heightmap *level, size_t index)
{
    const Rgb colour = level->colours[index];
    return (vec3s){{colour.r, colour.g, colour.b}};
}

/* Blends the palette's colour over `under` by its alpha. */
static vec3s value_colour(const Colouring *colouring, float value, vec3s under)
{
    const vec4s colour = ramp_colour(&colouring->values, value);
    return glms_vec3_lerp(under, glms_vec3(colour), colour.w / 255);
}

static vec3s ground_colour(const Colouring *colouring, const Spot *spot)
{
    const Palette *palette = colouring->palette;
    if (spot->surface.missing && palette && palette->missing.a > 0)
        return colour_vector(palette->missing);
    if (spot->surface.water)
        return water_colour(colouring, spot);
    if (!palette) {
        const Heightmap *level = pyramid_level(&colouring->terrain->pyramid, spot->level);
        return picture_colour(level, heightmap_index(level, spot->x >> spot->level, spot->y >> spot->level));
    }
    if (palette->axis == AXIS_SHORE || drapes_numbers(colouring))
        return biome_colour(colouring, spot);
    const float value = palette->axis == AXIS_SLOPE ? glm_deg(atanf(spot->slope)) : spot->surface.height;
    return value_colour(colouring, value, (vec3s){{190, 190, 190}});
}

/* Samples the drape under the middle of a box, at the level whose cells are about a box wide. */
static vec3s drape_colour(const Colouring *colouring, const Spot *spot, vec3s under)
{
    const double ROUNDING = 1e-6; /* puts a point on the border of two cells in the second */
    const Heightmap *map = &colouring->terrain->map;
    const Terrain *drape = colouring->drape->terrain;
    const DrapeFit *fit = &colouring->drape->fit;
    const double box = 1 << spot->level;
    const double column = fmin(spot->x + box / 2, map->width - 0.5),
                 row = fmin(spot->y + box / 2, map->height - 0.5);
    const double east = fit->origin[0] + column * fit->across[0] + row * fit->down[0] + ROUNDING;
    const double south = fit->origin[1] + column * fit->across[1] + row * fit->down[1] + ROUNDING;
    if (!(east >= 0 && east < drape->map.width && south >= 0 && south < drape->map.height))
        return under;
    const int x = (int)east, y = (int)south;
    const double cells_per_box =
        box * fmin(fabs(fit->across[0]) + fabs(fit->across[1]), fabs(fit->down[0]) + fabs(fit->down[1]));
    int level = 0;
    while (level + 1 < PYRAMID_MAX_LEVELS && 2 << level <= cells_per_box + ROUNDING)
        level++;

    const Heightmap *source = pyramid_level(&drape->pyramid, level);
    const size_t index = heightmap_index(source, x >> level, y >> level);
    if (isnan(source->samples[index]))
        return under;
    return source->colours ? picture_colour(source, index)
                           : value_colour(colouring, source->samples[index], under);
}

vec3s colouring_at(const Colouring *colouring, const Spot *spot)
{
    const vec3s colour = ground_colour(colouring, spot);
    return colouring->drape ? drape_colour(colouring, spot, colour) : colour;
}
