/* The two Cities: Skylines. Each has a world of one size, so the land becomes a scale model that fills it:
 * heights shrink or grow with distances. */
#include "export/engines/games.h"

#include "base/maths.h"
#include "base/memory.h"
#include "terrain/statistics.h"

/* In the game's metres, as are the rest. */
typedef struct {
    double side, top, sea;
} CityWorld;

static const double FREEBOARD = 1; /* of the lowest ground of a map with no sea */
static const double SHORE_DEPTH = 2, SHELF_SLOPE = 0.1, SEA_DEPTH = 30;

/* A chamfer distance: this much for a straight step, and for a diagonal one. */
enum { STRAIGHT = 5, DIAGONAL = 7, FAR = 60000 };

/* From the first cell to the last if `way` is 1, and back if it is -1. */
static void spread_distances(uint16_t *distances, const Heightmap *map, int way)
{
    for (int row = 0; row < map->height; row++) {
        const int y = way > 0 ? row : map->height - 1 - row;
        uint16_t *here = distances + heightmap_index(map, 0, y);
        const uint16_t *behind = row > 0 ? distances + heightmap_index(map, 0, y - way) : here;
        for (int column = 0; column < map->width; column++) {
            const int x = way > 0 ? column : map->width - 1 - column;
            const int before = column > 0 ? x - way : x, after = column + 1 < map->width ? x + way : x;
            const int straight = min_int(here[before], behind[x]),
                      diagonal = min_int(behind[before], behind[after]);
            here[x] = (uint16_t)min_int(here[x], min_int(straight + STRAIGHT, diagonal + DIAGONAL));
        }
    }
}

/* The game fills its sea with water, so a bed that is level with it would be dry. This shelves it away from
 * the shore. Returns whether there was such a bed. */
static bool dig_sea_bed(const EngineLand *land, double metres_a_cell, double metres_per_unit)
{
    Heightmap *map = land->map;
    const size_t cells = heightmap_cells(map);
    const bool has_bed = sea_has_depth(map, land->sea);
    uint16_t *distances = allocate(cells, sizeof *distances);
    for (size_t i = 0; i < cells; i++)
        distances[i] = map->samples[i] > land->sea ? 0 : FAR;
    spread_distances(distances, map, 1);
    spread_distances(distances, map, -1);
    for (size_t i = 0; i < cells; i++) {
        float *height = &map->samples[i];
        const double depth =
            fmin(SHORE_DEPTH + SHELF_SLOPE * metres_a_cell * distances[i] / STRAIGHT, SEA_DEPTH);
        if (*height == land->sea || (*height < land->sea && !has_bed))
            *height = min_float(*height, (float)(land->sea - depth / metres_per_unit));
    }
    free(distances);
    return !has_bed;
}

static void plan_city(const EngineLand *land, ConvertOptions *convert, Summary *summary, CityWorld world)
{
    const double side = (land->map->width - 1) * land->scale.cell.width, size_factor = world.side / side;
    const bool has_sea = land->sea >= convert->low;
    const double shore = fmax(land->sea, convert->low), peak = statistics_of(land->map).max - shore;
    const double shore_in_game = has_sea ? world.sea : world.sea + FREEBOARD;
    const double wanted = land->scale.metres_per_unit * size_factor;
    const double per_unit = peak > 0 ? fmin(wanted, (world.top - shore_in_game) / peak) : wanted;
    convert->low = shore - shore_in_game / per_unit;
    convert->high = convert->low + world.top / per_unit;

    summary->is_scale_model = land->scale.cell_source && fabs(size_factor - 1) > 0.01;
    if (summary->is_scale_model)
        summary_say_hinted(summary, "model", "--crop to that for life size",
                           "%.4g km of land fill the game's %.4g km, and heights follow", side / 1000,
                           world.side / 1000);
    if (per_unit < wanted)
        summary_say(summary, "lowered", "to %.0f%% of that height, to fit under the game's %.0f m",
                    100 * per_unit / wanted, world.top);
    if (has_sea && dig_sea_bed(land, world.side / (land->map->width - 1), per_unit))
        summary_say(summary, "sea", "it had no depth, so its bed shelves to %.0f m", SEA_DEPTH);
    summary->exaggeration *= per_unit / wanted;
    summary_set(summary, "Sea level", world.sea);
    summary_say(summary, "import", "the map editor's Import Heightmap");
}

void cities_plan(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    plan_city(land, convert, summary, (CityWorld){17280, UINT16_MAX / 64.0, 40});
}

void cities2_plan(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    const CityWorld world = {14336, 4096, 511.7};
    plan_city(land, convert, summary, world);
    summary_set(summary, "Height scale", world.top);
}
