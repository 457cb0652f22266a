#include "export/models/print.h"

#include "base/maths.h"
#include "export/models/outline.h"

static const double BED_MM = 200; /* most printers' beds are a little larger */

Statistics print_heights_in(const Heightmap *map, CellRect area)
{
    Statistics heights = {.min = INFINITY, .max = -INFINITY};
    for (int y = area.y0; y < area.y1; y++) {
        const float *row = map->samples + heightmap_index(map, 0, y);
        for (int x = area.x0; x < area.x1; x++) {
            heights.min = min_float(row[x], heights.min);
            heights.max = max_float(row[x], heights.max);
            heights.missing += isnan(row[x]) != 0;
        }
    }
    return heights;
}

static Millimetres size_of(const Print *print, const Ground *scale, Size cells)
{
    const double relief = ((double)print->heights.max - print->heights.min) * scale->metres_per_unit;
    return (Millimetres){(cells.width - 1) * scale->cell.width * print->zoom,
                         (cells.height - 1) * scale->cell.length * print->zoom,
                         relief * print->zoom + print->base};
}

bool print_measure(Print *print, const ExportJob *job, CellRect area, Statistics heights, Error *error)
{
    const ExportOptions *options = job->options;
    const Size cells = cell_rect_size(area), tiles = options->tiles;
    if (!mesh_check_size(cells, error))
        return false;
    if (tiles.width >= cells.width || tiles.height >= cells.height)
        return fail(error, "%dx%d cells are too few for %dx%d tiles", cells.width, cells.height, tiles.width,
                    tiles.height);
    const double side = options->model_size > 0 ? options->model_size : PRINT_DEFAULT_SIZE_MM;
    *print = (Print){.bounds = area,
                     .cuts = cuts_even(cells, tiles),
                     .heights = heights,
                     .zoom = side / job_side_metres(job, cells),
                     .base = options->base > 0 ? options->base : PRINT_DEFAULT_BASE_MM};
    print->size = size_of(print, &job->scale, cells);
    print->tile = size_of(print, &job->scale, cuts_largest(&print->cuts));
    return true;
}

bool print_cut_out(Print *print, const ExportJob *job, Heightmap *map, Error *error)
{
    Cuts whole = cuts_even((Size){map->width, map->height}, (Size){0});
    const CellRect bounds = outline_trim(map, &whole);
    if (cuts_filled_count(&whole) == 0)
        return fail(error, "there is no land here that is wide enough to print");
    Heightmap land;
    if (!print_measure(print, job, bounds, print_heights_in(map, bounds), error) ||
        !heightmap_crop(&land, map, bounds, error))
        return false;
    heightmap_free(map);
    *map = land;
    print->has_outline = true;
    if (cuts_filled_count(&print->cuts) > 1)
        outline_trim(map, &print->cuts);
    return cuts_filled_count(&print->cuts) > 0 || fail(error, "the land is too narrow for these tiles");
}

static int tiles_along(double millimetres)
{
    return clamp_int((int)ceil(millimetres / BED_MM - 1e-9), 1, MAX_TILES_A_SIDE);
}

Size print_suggested_tiles(const Print *print)
{
    const Size tiles = {tiles_along(print->size.width), tiles_along(print->size.length)};
    return tiles.width * tiles.height > 1 ? tiles : (Size){0};
}
