#include "headwaters/puzzles/puzzle.h"

#include "base/maths.h"
#include "base/memory.h"

#include <stdio.h>

/* The map is divided into tiles, and each puzzle is one of them on a smaller board. */
enum { TILE_CELLS = 48, PUZZLE_SIDE = 24 };

/* A prime larger than any map's count of tiles, so that the numbers visit them all, far apart. */
enum { TILE_STRIDE = 1000003 };

static Size tiles_of(const Heightmap *map)
{
    return (Size){max_int(map->width / TILE_CELLS, 1), max_int(map->height / TILE_CELLS, 1)};
}

/* The first is in the middle of the map. */
static Cell tile_of(const Heightmap *map, int number)
{
    const Size tiles = tiles_of(map);
    const int middle = tiles.height / 2 * tiles.width + tiles.width / 2;
    const int tile = wrap(middle + (int64_t)(number - 1) * TILE_STRIDE, tiles.width * tiles.height);
    return (Cell){tile % tiles.width, tile / tiles.width};
}

int puzzle_at(const Heightmap *map, Cell cell)
{
    const Size tiles = tiles_of(map);
    const Cell tile = {min_int(wrap(cell.x, map->width) / TILE_CELLS, tiles.width - 1),
                       min_int(wrap(cell.y, map->height) / TILE_CELLS, tiles.height - 1)};
    int number = 1;
    while (!cell_equal(tile_of(map, number), tile))
        number++;
    return number;
}

int puzzle_variation(const Heightmap *map, int number)
{
    const int count = tiles_of(map).width * tiles_of(map).height;
    return number <= MAX_PUZZLE - count ? number + count : (number - 1) % count + 1;
}

void puzzle_maker_init(PuzzleMaker *maker, const Terrain *terrain, int number)
{
    const Heightmap *map = &terrain->map;
    const Cell tile = tile_of(map, number);
    maker->number = number;
    maker->attempts = 0;
    /* With no sea, so that a puzzle depends on the heights alone. */
    land_patch_cut(&maker->patch, terrain, -INFINITY, (Cell){tile.x * TILE_CELLS, tile.y * TILE_CELLS},
                   min_int(min_int(map->width, map->height), TILE_CELLS), PUZZLE_SIDE);
}

bool puzzle_maker_try(PuzzleMaker *maker)
{
    Level *level = &maker->level;
    const int attempt = maker->attempts++;
    *level = (Level){0};
    land_board_carve(&level->board, &maker->patch, (uint64_t)maker->number, attempt);
    level->board.biome = (Biome)((maker->number - 1) % BIOME_COUNT);
    snprintf(level->title, sizeof level->title, "Puzzle %d", maker->number);
    return puzzle_goals_place(level, (uint64_t)maker->number << 20 | (uint64_t)attempt);
}
