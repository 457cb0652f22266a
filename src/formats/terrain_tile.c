#include "formats/terrain_tile.h"

#include "base/maths.h"
#include "base/memory.h"

enum { SURVEYED_ROWS = 256 };

typedef struct {
    int64_t cells;
    int64_t earthly; /* cells whose height could be on Earth */
    int64_t lowland; /* cells of 0 to 255 whole metres in Terrarium, where green alone varies */
    int64_t steps;   /* pairs of neighbours that differ */
    int64_t breaks;  /* pairs where green or blue jumps by over half its range */
    int64_t carries; /* breaks that a small opposite step of the channel above makes up for */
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

static void survey_pair(Survey *survey, Rgb from, Rgb to)
{
    const int red = to.r - from.r, green = to.g - from.g, blue = to.b - from.b;
    survey->steps += red || green || blue;
    if (abs(green) > 128) {
        survey->breaks++;
        survey->carries += red * green < 0 && abs(red) <= 2;
    } else if (abs(blue) > 128) {
        survey->breaks++;
        survey->carries += green * blue < 0 && abs(green) <= 48 && red == 0;
    }
}

static Survey survey_as(const Heightmap *map, ColourEncoding encoding)
{
    /* Terrain-RGB could go deeper, but any picture without red would then pass for an ocean trench. */
    const float deepest = encoding == ENCODING_TERRARIUM ? -11500 : -3446, highest = 9000;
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
            survey.lowland += colour.r == 128 && colour.b == 0;
            if (x + 1 < map->width && !is_blank(map, cell + 1))
                survey_pair(&survey, colour, map->colours[cell + 1]);
            if (y + 1 < map->height && !is_blank(map, below))
                survey_pair(&survey, colour, map->colours[below]);
        }
    }
    return survey;
}

/* The digits of one number roll over together, as an odometer's do. A picture's channels do not. */
static bool follows(const Heightmap *map, ColourEncoding encoding)
{
    const Survey survey = survey_as(map, encoding);
    if (survey.steps == 0 || survey.earthly < survey.cells - survey.cells / 200)
        return false;
    const bool rolls_over = survey.carries >= 4 && survey.carries * 4 >= survey.breaks;
    return rolls_over || (survey.lowland == survey.cells && survey.breaks == 0);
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
    map->in_metres = true;
}
