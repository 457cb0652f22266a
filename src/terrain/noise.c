#include "terrain/noise.h"

#include "base/maths.h"
#include "base/random.h"

/* stb_perlin is compiled here, for hydrology/land.c too. */
#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

enum { UNIT_CELLS = 160 };

/* A place on the map, in units of about UNIT_CELLS. Noise repeats after `period` of them. */
typedef struct {
    float x, y;
    float period_x, period_y; /* powers of two, as stb_perlin needs */
    uint64_t seed;
} Place;

/* About -1 to 1, with `frequency` hills to a unit. Each `layer` is a different pattern. */
static float octave(Place place, int layer, float frequency)
{
    /* stb_perlin has only 256 seeds, so the other bits of ours shift the pattern. */
    const uint64_t bits = hash_mix(place.seed + (uint64_t)layer);
    const float shift_x = (float)(bits & 0xffff) / 256, shift_y = (float)(bits >> 16 & 0xffff) / 256;
    const int wrap_x = clamp_int((int)(place.period_x * frequency), 1, 256);
    const int wrap_y = clamp_int((int)(place.period_y * frequency), 1, 256);
    const float x = place.x * max_float(frequency, 1 / place.period_x);
    const float y = place.y * max_float(frequency, 1 / place.period_y);
    return 1.5F * stb_perlin_noise3_seed(x + shift_x, y + shift_y, (float)(bits >> 32 & 0xff) + 0.37F, wrap_x,
                                         wrap_y, 0, (int)(bits >> 40 & 0xff));
}

static float fractal(Place place, int layer, float frequency, int octaves)
{
    float sum = 0;
    for (int i = 0; i < octaves; i++)
        sum += octave(place, layer + i, frequency * (float)(1 << i)) / (float)(1 << i);
    return sum * 0.7F;
}

/* 0 to 1, with sharp crests. Detail gathers on the heights and leaves the valleys smooth. */
static float ridges(Place place, int layer, float frequency, int octaves)
{
    float sum = 0, weight = 1;
    for (int i = 0; i < octaves; i++) {
        const float crest = 1 - min_float(fabsf(octave(place, layer + i, frequency * (float)(1 << i))), 1);
        const float height = crest * crest * weight;
        sum += height / (float)(2 << i);
        weight = min_float(height * 1.7F, 1);
    }
    return sum;
}

static Place warped(Place place, float frequency, float cells)
{
    const float dx = fractal(place, 100, frequency, 2), dy = fractal(place, 110, frequency, 2);
    place.x += dx * cells / UNIT_CELLS;
    place.y += dy * cells / UNIT_CELLS;
    return place;
}

/* Gives maps larger than a few views highlands and lowlands. */
static float region(Place place)
{
    return octave(place, 120, 1) * 0.6F + octave(place, 121, 0.25F) * 0.5F;
}

static float islands(Place place)
{
    const Place bent = warped(place, 8, 4);
    const float land =
        fractal(bent, 0, 8, 4) * 0.8F + 0.3F * octave(place, 5, 4) + 0.1F * region(place) - 0.1F;
    if (land <= 0)
        return 0;
    return land * 0.5F + smooth_step(0.1F, 0.8F, land) * ridges(bent, 10, 8, 2) * 0.45F;
}

static float alps(Place place)
{
    const Place bent = warped(place, 4, 6);
    const float massif = smooth_step(-0.9F, 0.7F, octave(bent, 0, 2) + region(place) * 0.6F);
    return ridges(bent, 10, 4, 5) * (0.45F + 0.7F * massif) + 0.03F * fractal(place, 20, 16, 2) - 0.11F;
}

static float terraced(float height, float steps)
{
    const float step = floorf(height * steps);
    return (step + lerp(smooth_step(0.45F, 0.95F, height * steps - step), height * steps - step, 0.25F)) /
           steps;
}

static float canyons(Place place)
{
    const Place bent = warped(place, 8, 4);
    const float from_river = fabsf(octave(bent, 0, 4) + 0.25F * region(place));
    const float ragged =
        from_river + fractal(place, 10, 16, 3) * smooth_step(0.05F, 0.3F, from_river) * 0.11F;
    const float plateau = 0.8F + 0.25F * octave(place, 20, 2);
    return ragged < 0.06F ? 0 : 0.01F + terraced(smooth_step(0.02F, 0.62F, ragged) * plateau, 4) * 0.9F;
}

static float valley(Place place)
{
    const Place bent = warped(place, 8, 6);
    const float from_river = fabsf(octave(bent, 0, 2) + 0.25F * octave(place, 1, 4)) - 0.045F;
    if (from_river <= 0)
        return 0;
    const float hills = 0.42F + 0.42F * fractal(place, 10, 8, 3) + 0.2F * ridges(bent, 20, 8, 2);
    return min_float(from_river, 0.05F) * 1.1F +
           smooth_step(0.02F, 0.42F, from_river) * max_float(hills, 0.02F);
}

/* One cone to every quarter of a unit each way, each with its own place and size. */
static float cone(Place place, int column, int row)
{
    const int wrapped_x = wrap(column, max_int((int)(place.period_x * 4), 1));
    const int wrapped_y = wrap(row, max_int((int)(place.period_y * 4), 1));
    Random random = {hash_cell(wrapped_x, wrapped_y) ^ place.seed};
    const float dx = place.x * 4 - (float)column - random_unit(&random);
    const float dy = place.y * 4 - (float)row - random_unit(&random);
    const float size = 0.55F + 0.45F * random_unit(&random);
    const float slope = max_float(1 - sqrtf(dx * dx + dy * dy) / (0.8F * size), 0);
    const float crater = max_float(slope - 0.82F, 0);
    return size * (slope * slope * 1.25F - crater * 4);
}

static float volcanoes(Place place)
{
    const Place bent = warped(place, 16, 1);
    float height = 0;
    for (int i = 0; i < 9; i++)
        height = max_float(
            cone(bent, (int)floorf(bent.x * 4) + i % 3 - 1, (int)floorf(bent.y * 4) + i / 3 - 1), height);
    const float gullies = 0.8F + 0.2F * ridges(place, 10, 16, 2);
    return height * gullies + 0.07F * fractal(place, 0, 8, 4) + 0.03F * region(place) - 0.06F;
}

static const struct {
    const char *name, *palette;
    float (*height)(Place); /* 1 is about the top; the sea is at 0 */
} styles[STYLE_COUNT] = {
    [STYLE_ISLANDS] = {"islands", "tropical", islands},       [STYLE_ALPS] = {"alps", "temperate", alps},
    [STYLE_CANYONS] = {"canyons", "desert", canyons},         [STYLE_VALLEY] = {"valley", "meadow", valley},
    [STYLE_VOLCANOES] = {"volcanoes", "volcanic", volcanoes},
};

const char *noise_style_name(NoiseStyle style)
{
    return styles[style].name;
}

const char *noise_style_palette(NoiseStyle style)
{
    return styles[style].palette;
}

Ground noise_ground(void)
{
    return (Ground){{50, 50}, FACT_STATED, .metres_per_unit = 1.0 / 64, .unit_source = FACT_STATED};
}

bool noise_init(Heightmap *map, const NoiseRecipe *recipe, Error *error)
{
    const bool ok = heightmap_init(map, recipe->width, recipe->height, error);
    map->type = SAMPLES_U16;
    map->ground = noise_ground();
    return ok;
}

static float period_of(int cells)
{
    int nearest_power = UNIT_CELLS / 4;
    while (nearest_power * 3 / 2 < cells)
        nearest_power *= 2;
    return (float)nearest_power / UNIT_CELLS;
}

void noise_fill_rows(Heightmap *map, const NoiseRecipe *recipe, int first, int end)
{
    Place place = {.period_x = period_of(map->width), .period_y = period_of(map->height)};
    place.seed = hash_mix(recipe->seed + 0x9e3779b97f4a7c15U);
    for (int y = first; y < end; y++) {
        place.y = (float)y / (float)map->height * place.period_y;
        for (int x = 0; x < map->width; x++) {
            place.x = (float)x / (float)map->width * place.period_x;
            const float height = max_float(styles[recipe->style].height(place), 0);
            /* Compresses the rare peak above 1 smoothly. A clamp would cut it flat. */
            const float eased = height / sqrtf(sqrtf(1 + height * height * height * height));
            map->samples[heightmap_index(map, x, y)] = (float)(int)(eased * 65535 + 0.5F);
        }
    }
}
