#include "export/models/outline.h"

#include "base/maths.h"
#include "base/memory.h"

/* Clockwise from the north. Round a cell, sector i lies between neighbours i and i + 1. */
static const Cell NEIGHBOURS[] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

/* Bits for sectors, or for neighbours. */
enum { ALL = 0xff, STRAIGHT = 0x55, EAST = 0x0f, SOUTH = 0x3c, WEST = 0xf0, NORTH = 0xc3 };

static bool is_inside(const Heightmap *map, int x, int y)
{
    return x >= 0 && y >= 0 && x < map->width && y < map->height;
}

static bool has_land(const Heightmap *map, int x, int y)
{
    return is_inside(map, x, y) && !isnan(map->samples[heightmap_index(map, x, y)]);
}

/* Bit i becomes what bit i + `steps` was. */
static unsigned turned(unsigned bits, int steps)
{
    return (bits >> steps | bits << (8 - steps)) & ALL;
}

/* A sector is solid if its straight neighbour is there, and either other cell of that square. */
static unsigned solid_sectors(const Heightmap *map, int x, int y)
{
    unsigned land = 0;
    for (int i = 0; i < COUNT_OF(NEIGHBOURS); i++)
        land |= (unsigned)has_land(map, x + NEIGHBOURS[i].x, y + NEIGHBOURS[i].y) << i;
    return (STRAIGHT & land & (turned(land, 1) | turned(land, 2))) |
           ((ALL ^ STRAIGHT) & turned(land, 1) & (land | turned(land, 7)));
}

bool outline_is_beside(const Heightmap *map, int x, int y)
{
    const bool is_land = has_land(map, x, y);
    for (int row = max_int(y - 1, 0); row <= min_int(y + 1, map->height - 1); row++)
        for (int column = max_int(x - 1, 0); column <= min_int(x + 1, map->width - 1); column++)
            if (!isnan(map->samples[heightmap_index(map, column, row)]) != is_land)
                return true;
    return false;
}

bool outline_runs_along(const Heightmap *map, Corner from, Corner to)
{
    for (int i = 0; i < COUNT_OF(NEIGHBOURS); i++)
        if (cell_equal(NEIGHBOURS[i], (Cell){to.x - from.x, to.y - from.y}))
            return !(solid_sectors(map, from.x, from.y) >> i & 1);
    return false;
}

bool outline_half_square(Facet *half, const Heightmap *map, Corner north_west)
{
    static const Cell counter_clockwise[] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    int count = 0;
    for (int i = 0; i < COUNT_OF(counter_clockwise); i++) {
        const int x = north_west.x + counter_clockwise[i].x, y = north_west.y + counter_clockwise[i].y;
        if (has_land(map, x, y) && count++ < 3)
            half->corners[count - 1] = (Corner){(uint16_t)x, (uint16_t)y};
    }
    return count == 3;
}

static bool is_in_pieces(unsigned sectors)
{
    const unsigned ends = sectors & ~turned(sectors, 1);
    return (ends & (ends - 1)) != 0;
}

static bool is_cut(const int *cuts, int count, int place)
{
    for (int i = 1; i < count; i++)
        if (cuts[i] == place)
            return true;
    return false;
}

static bool must_go(const Heightmap *map, const Cuts *cuts, Cell cell)
{
    if (!has_land(map, cell.x, cell.y))
        return false;
    const unsigned sectors = solid_sectors(map, cell.x, cell.y);
    if (sectors == ALL)
        return false;
    return sectors == 0 || is_in_pieces(sectors) ||
           (is_cut(cuts->columns, cuts->count.width, cell.x) &&
            (is_in_pieces(sectors & EAST) || is_in_pieces(sectors & WEST))) ||
           (is_cut(cuts->rows, cuts->count.height, cell.y) &&
            (is_in_pieces(sectors & NORTH) || is_in_pieces(sectors & SOUTH)));
}

/* Removing one cell may leave its neighbours in the same state. */
static void remove_from(Heightmap *map, const Cuts *cuts, Cell start)
{
    size_t capacity = 0, count = 0;
    Cell *pending = reserve(NULL, &capacity, 1, sizeof *pending);
    pending[count++] = start;
    while (count > 0) {
        const Cell cell = pending[--count];
        if (!must_go(map, cuts, cell))
            continue;
        map->samples[heightmap_index(map, cell.x, cell.y)] = NAN;
        pending = reserve(pending, &capacity, count + COUNT_OF(NEIGHBOURS), sizeof *pending);
        for (int i = 0; i < COUNT_OF(NEIGHBOURS); i++)
            pending[count++] = (Cell){cell.x + NEIGHBOURS[i].x, cell.y + NEIGHBOURS[i].y};
    }
    free(pending);
}

static bool has_solid(const Heightmap *map, CellRect area)
{
    for (int y = area.y0; y + 1 < area.y1; y++)
        for (int x = area.x0; x + 1 < area.x1; x++)
            if (has_land(map, x, y) + has_land(map, x + 1, y) + has_land(map, x, y + 1) +
                    has_land(map, x + 1, y + 1) >=
                3)
                return true;
    return false;
}

CellRect outline_trim(Heightmap *map, Cuts *cuts)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (must_go(map, cuts, (Cell){x, y}))
                remove_from(map, cuts, (Cell){x, y});

    CellRect bounds = {map->width, map->height, 0, 0};
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            if (has_land(map, x, y))
                bounds = (CellRect){min_int(bounds.x0, x), min_int(bounds.y0, y), max_int(bounds.x1, x + 1),
                                    y + 1};
    for (int row = 0; row < cuts->count.height; row++)
        for (int column = 0; column < cuts->count.width; column++)
            if (!has_solid(map, cuts_area(cuts, (Cell){column, row})))
                cuts->empty[row] |= (uint16_t)(1U << column);
    return bounds;
}
