/* OpenTTD reads gray 0 as sea, and spreads the other grays over levels 1 to the peak height that the player
 * sets. It then lowers tiles until no two neighbours differ by more than a level. */
#include "export/engines/games.h"

#include "base/maths.h"
#include "base/memory.h"

enum { LEVELS_A_TILE_WIDTH = 2 };

/* Of the peak height: how much the land may be lowered, on average, and still be this land. */
static const double MOST_MEAN_LOSS = 0.01;

typedef struct {
    Size size;
    uint8_t *grays, *levels;
} Tiles;

static int level_of(int gray, int peak)
{
    return gray == 0 ? 0 : 1 + (gray - 1) * peak / UINT8_MAX;
}

/* From the first tile to the last if `way` is 1, and back if it is -1. */
static void lower_steep_tiles(const Tiles *tiles, int way)
{
    const ptrdiff_t width = tiles->size.width, count = width * tiles->size.height;
    for (ptrdiff_t y = 0, i = way > 0 ? 0 : count - 1; y < tiles->size.height; y++) {
        for (ptrdiff_t x = 0; x < width; x++, i += way) {
            const int beside = x > 0 ? tiles->levels[i - way] : UINT8_MAX;
            const int behind = y > 0 ? tiles->levels[i - way * width] : UINT8_MAX;
            tiles->levels[i] = (uint8_t)min_int(tiles->levels[i], min_int(beside, behind) + 1);
        }
    }
}

static bool keeps_its_mountains(const Tiles *tiles, int peak)
{
    const size_t count = (size_t)tiles->size.width * (size_t)tiles->size.height;
    int64_t loss = 0, land = 0;
    int asked = 0, got = 0;
    for (size_t i = 0; i < count; i++) {
        tiles->levels[i] = (uint8_t)level_of(tiles->grays[i], peak);
        loss += tiles->levels[i];
        land += tiles->levels[i] > 0;
        asked = max_int(asked, tiles->levels[i]);
    }
    lower_steep_tiles(tiles, 1);
    lower_steep_tiles(tiles, -1);
    for (size_t i = 0; i < count; i++) {
        loss -= tiles->levels[i];
        got = max_int(got, tiles->levels[i]);
    }
    return got == asked && (double)loss <= MOST_MEAN_LOSS * peak * (double)land;
}

/* The greatest, up to `wanted`, at which the game shaves no summit and little else. */
static int peak_that_stands(const Heightmap *map, const ConvertOptions *convert, int wanted)
{
    const size_t count = heightmap_cells(map);
    const Tiles tiles = {{map->width, map->height}, allocate(count, 1), allocate(count, 1)};
    const double per_unit = UINT8_MAX / (convert->high - convert->low);
    for (size_t i = 0; i < count; i++)
        tiles.grays[i] =
            (uint8_t)clamp_double((map->samples[i] - convert->low) * per_unit + 0.5, 0, UINT8_MAX);
    int stands = 1, falls = wanted + 1;
    for (int peak = wanted; falls - stands > 1; peak = (stands + falls) / 2)
        *(keeps_its_mountains(&tiles, peak) ? &stands : &falls) = peak;
    free(tiles.grays);
    free(tiles.levels);
    return stands;
}

void openttd_plan(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    const double under_all = convert->low - (convert->high - convert->low) / (UINT8_MAX - 1);
    convert->low = land->sea >= convert->low ? land->sea : under_all;
    convert->high = convert->high > convert->low ? convert->high : convert->low + 1 + fabs(convert->low);
    /* The lowest land must not round down to the sea. */
    const float shore = (float)(convert->low + (convert->high - convert->low) / UINT8_MAX);
    for (size_t i = 0; i < heightmap_cells(land->map); i++) {
        float *height = &land->map->samples[i];
        *height = *height <= land->sea ? land->sea : max_float(*height, shore);
    }

    const double tiles_high =
        (convert->high - convert->low) * land->scale.metres_per_unit / land->scale.cell.width;
    const double wanted = fmax(round(tiles_high * LEVELS_A_TILE_WIDTH), 1);
    const int peak = peak_that_stands(land->map, convert, (int)fmin(wanted, UINT8_MAX));
    summary_set(summary, "Height of highest peak", peak);
    if (peak < wanted)
        summary_say(summary, "lowered", "to %.0f%% of its height, as the game would shave steeper slopes",
                    100 * peak / wanted);
    summary->exaggeration *= peak / wanted;
    if (convert->low != land->sea)
        summary_say_hinted(summary, "sea", "--sea floods it", "none, as all the ground is dry");
    summary_say(summary, "import", "Play Heightmap, from OpenTTD's scenario/heightmap folder");
}
