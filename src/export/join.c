#include "export/join.h"

#include "base/maths.h"
#include "base/memory.h"
#include "export/reshape.h"
#include "formats/crs.h"
#include "terrain/crop.h"

#include <string.h>

static const double SLACK_CELLS = 0.02; /* for coordinates that a file has rounded */

/* Beyond this, it is likelier a wrong file than a wanted map. */
enum { MOST_CELLS_PER_COVERED = 16 };

/* In the first tile's cells: where the centre of a tile's cell lies. */
static void place_in_grid(const Georeference *grid, const Georeference *own, Cell cell, double out[2])
{
    const double shift = (own->point_cells ? 0 : 0.5), grid_shift = (grid->point_cells ? 0 : 0.5);
    double offset[2];
    for (int axis = 0; axis < 2; axis++)
        offset[axis] = own->origin[axis] - grid->origin[axis] + (cell.x + shift) * own->across[axis] +
                       (cell.y + shift) * own->down[axis];
    const double area = grid->across[0] * grid->down[1] - grid->across[1] * grid->down[0];
    out[0] = (offset[0] * grid->down[1] - offset[1] * grid->down[0]) / area - grid_shift;
    out[1] = (offset[1] * grid->across[0] - offset[0] * grid->across[1]) / area - grid_shift;
}

static bool has_same_cells(const Georeference *grid, const MapFile *file, const double corner[2])
{
    double east[2], south[2];
    place_in_grid(grid, &file->place, (Cell){file->map.width, 0}, east);
    place_in_grid(grid, &file->place, (Cell){0, file->map.height}, south);
    return hypot(east[0] - corner[0] - file->map.width, east[1] - corner[1]) < SLACK_CELLS &&
           hypot(south[0] - corner[0], south[1] - corner[1] - file->map.height) < SLACK_CELLS;
}

static float metres_per_unit(const Heightmap *map)
{
    return map->in_metres ? 1 : map->metres_per_unit;
}

/* Where `tile` lies on the grid of `first`. */
static bool find_area(CellRect *area, const Tile *tile, const Tile *first, Error *error)
{
    const Georeference *own = &tile->file.place, *grid = &first->file.place;
    if (!own->placed)
        return fail(error, "is not georeferenced, so it has no place among the other tiles");
    if (crs_differ(own, grid))
        return fail(error, "has another coordinate system than %s; gdalwarp can reproject it", first->name);
    if (metres_per_unit(&tile->file.map) != metres_per_unit(&first->file.map))
        return fail(error, "has its heights in another unit than %s", first->name);

    double corner[2];
    place_in_grid(grid, own, (Cell){0, 0}, corner);
    if (!has_same_cells(grid, &tile->file, corner))
        return fail(error, "its cell size or direction (%.9g x %.9g) is not that of %s (%.9g x %.9g)",
                    own->across[0], own->down[1], first->name, grid->across[0], grid->down[1]);
    if (!(fmax(fabs(corner[0]), fabs(corner[1])) <= HEIGHTMAP_MAX_SIDE))
        return fail(error, "lies too far from %s to be part of one map", first->name);
    const Cell near = {(int)lround(corner[0]), (int)lround(corner[1])};
    if (hypot(corner[0] - near.x, corner[1] - near.y) > SLACK_CELLS)
        return fail(error, "is not on the grid of %s: it is off by %.2f and %.2f of a cell", first->name,
                    corner[0] - near.x, corner[1] - near.y);
    *area = (CellRect){near.x, near.y, near.x + tile->file.map.width, near.y + tile->file.map.height};
    return true;
}

static bool find_areas(CellRect *areas, CellRect *all, const Tile *tiles, int count, Error *error)
{
    double covered = 0;
    *all = (CellRect){0};
    for (int i = 0; i < count; i++) {
        if (!find_area(&areas[i], &tiles[i], &tiles[0], error))
            return fail_within(error, tiles[i].name);
        *all = (CellRect){min_int(all->x0, areas[i].x0), min_int(all->y0, areas[i].y0),
                          max_int(all->x1, areas[i].x1), max_int(all->y1, areas[i].y1)};
        covered += (double)heightmap_cells(&tiles[i].file.map);
    }
    const Size size = cell_rect_size(*all);
    return (double)size.width * size.height <= covered * MOST_CELLS_PER_COVERED ||
           fail(error, "the tiles lie too far apart: they would cover little of a map of %dx%d", size.width,
                size.height);
}

/* Returns the number of cells in which it disagrees with an earlier tile. */
static size_t lay_tile(Heightmap *map, const Heightmap *tile, Cell corner)
{
    size_t disagreements = 0;
    for (int y = 0; y < tile->height; y++) {
        const float *from = tile->samples + heightmap_index(tile, 0, y);
        float *to = map->samples + heightmap_index(map, corner.x, corner.y + y);
        for (int x = 0; x < tile->width; x++) {
            disagreements += (size_t)((to[x] < from[x]) | (to[x] > from[x]));
            to[x] = isnan(to[x]) ? from[x] : to[x];
        }
    }
    return disagreements;
}

static void lay_tiles(MapFile *joined, const Tile *tiles, const CellRect *areas, int count, CellRect all)
{
    Heightmap *map = &joined->map;
    for (size_t i = 0; i < heightmap_cells(map); i++)
        map->samples[i] = NAN;
    size_t disagreements = 0;
    for (int i = 0; i < count; i++) {
        const MapFile *file = &tiles[i].file;
        disagreements += lay_tile(map, &file->map, (Cell){areas[i].x0 - all.x0, areas[i].y0 - all.y0});
        if (file->stored_as != joined->stored_as || file->map.type != map->type) {
            map->type = SAMPLES_FLOAT;
            joined->stored_as = NUMBER_F32;
        }
        /* One tile's mark for a void may be a height in another. */
        if (file->no_data != joined->no_data)
            joined->no_data = NAN;
    }
    if (disagreements > 0)
        map_file_note(joined, "overlapping tiles differ in %zu cells; the first named gives those",
                      disagreements);
}

bool tiles_join(MapFile *joined, const Tile *tiles, int count, Error *error)
{
    CellRect *areas = allocate((size_t)count, sizeof *areas), all;
    Heightmap like = tiles[0].file.map, map;
    like.colours = NULL;
    const bool ok = find_areas(areas, &all, tiles, count, error) &&
                    heightmap_init_like(&map, &like, cell_rect_size(all), error);
    if (ok) {
        *joined = tiles[0].file;
        joined->map = (Heightmap){0};
        joined->stored = stored_pixels_share(joined->stored);
        joined->note_count = 0;
        reshape_adopt(joined, map, (Resampling){{all.x0, 1}, {all.y0, 1}});
        lay_tiles(joined, tiles, areas, count, all);
    }
    free(areas);
    return ok;
}
