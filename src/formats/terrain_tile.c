#include "formats/terrain_tile.h"

#include "base/maths.h"
#include "base/memory.h"

enum { SURVEYED_ROWS = 256 };

/* How one channel behaves from cell to cell, beside the channel that would be the next digit up. */
typedef struct {
    int64_t breaks;  /* it jumps by over half its range */
    int64_t carries; /* breaks that a small opposite step of the upper channel makes up for */
    int64_t upper_steps;
    int64_t idle; /* upper steps during which it does not move */
} Digit;

typedef struct {
    int64_t cells;
    int64_t earthly; /* cells whose height could be on Earth */
    int64_t whole;   /* cells whose height is a whole number of metres */
    int64_t low;     /* cells whose red is that of all Terrain-RGB ground up to 3,100 m */
    int64_t red;     /* cells that have any */
    int64_t steps;   /* between neighbours that differ */
    Digit green, blue;
} Survey;

static float metres(Rgb colour, ColourEncoding encoding)
{
    const int number = colour.r << 16 | colour.g << 8 | colour.b;
    return (float)(encoding == ENCODING_TERRARIUM ? number / 256.0 - 32768 : (number - 100000) / 10.0);
}

static bool is_blank(const Heightmap *map, size_t cell)
{
    const Rgb colour = map->colours[cell];
    return isnan(map->samples[cell]) || !(colour.r | colour.g | colour.b);
}

static void survey_digit(Digit *digit, int step, int upper_step, int small)
{
    const bool breaks = abs(step) > 128;
    digit->breaks += breaks;
    digit->carries += breaks && step * upper_step < 0 && abs(upper_step) <= small;
    digit->upper_steps += upper_step != 0;
    digit->idle += upper_step != 0 && step == 0;
}

static void survey_pair(Survey *survey, Rgb from, Rgb to)
{
    survey->steps += to.g != from.g || to.b != from.b;
    survey_digit(&survey->green, to.g - from.g, to.r - from.r, 2);
    survey_digit(&survey->blue, to.b - from.b, to.g - from.g, 48);
}

static Survey survey_as(const Heightmap *map, ColourEncoding encoding)
{
    const float deepest = -11500, highest = 9000;
    Survey survey = {0};
    for (int y = 0; y < map->height; y += 1 + map->height / SURVEYED_ROWS) {
        for (int x = 0; x < map->width; x++) {
            const size_t cell = heightmap_index(map, x, y), below = cell + (size_t)map->width;
            if (is_blank(map, cell))
                continue;
            const Rgb colour = map->colours[cell];
            const float height = metres(colour, encoding);
            survey.cells++;
            survey.earthly += height >= deepest && height <= highest;
            survey.whole += height == floorf(height);
            survey.low += colour.r == 1;
            survey.red += colour.r > 0;
            if (x + 1 < map->width && !is_blank(map, cell + 1))
                survey_pair(&survey, colour, map->colours[cell + 1]);
            if (y + 1 < map->height && !is_blank(map, below))
                survey_pair(&survey, colour, map->colours[below]);
        }
    }
    return survey;
}

/* The digits of one number roll over together, as an odometer's do. A picture's channels do not. */
static bool rolls_over(Digit digit)
{
    return digit.carries >= 4 && digit.carries * 4 >= digit.breaks && digit.idle * 4 < digit.upper_steps;
}

static bool only_carries(Digit digit)
{
    return digit.breaks == digit.carries && digit.upper_steps == digit.carries;
}

static bool follows(const Heightmap *map, ColourEncoding encoding)
{
    const Survey survey = survey_as(map, encoding);
    /* Any picture without red would pass for an ocean floor in Terrain-RGB. */
    if (survey.earthly < survey.cells - survey.cells / 200 || survey.red < survey.cells / 20)
        return false;
    if (rolls_over(survey.green) || rolls_over(survey.blue))
        return true;
    /* Gentle ground rolls over seldom or never. */
    if (survey.steps == 0)
        return false;
    if (encoding == ENCODING_TERRARIUM)
        return survey.whole == survey.cells && only_carries(survey.green);
    return survey.whole == survey.cells || (survey.low == survey.cells && only_carries(survey.blue));
}

ColourEncoding terrain_tile_recognise(const Heightmap *map)
{
    if (follows(map, ENCODING_TERRARIUM))
        return ENCODING_TERRARIUM;
    return follows(map, ENCODING_TERRAIN_RGB) ? ENCODING_TERRAIN_RGB : ENCODING_VALUE;
}

void terrain_tile_decode(Heightmap *map, ColourEncoding encoding, float no_data)
{
    const size_t cells = heightmap_cells(map);
    for (size_t i = 0; i < cells; i++) {
        const float height = metres(map->colours[i], encoding);
        map->samples[i] = is_blank(map, i) || height == no_data ? NAN : height;
    }
    free(map->colours);
    map->colours = NULL;
    map->type = SAMPLES_FLOAT;
}
