/* Fits a map to a grid that an engine accepts, whole or in tiles. */
#include "base/maths.h"
#include "base/text.h"
#include "export/job.h"
#include "export/preparation.h"

static const double ROUNDING = 1e-3;       /* of a cell */
static const double NEARLY_ALL = 0.99;     /* of the ground: less than this is a loss worth avoiding */
static const double MAX_TILE_OBLONG = 1.1; /* of a suggested tile: its longer side over its shorter */

bool engine_check_name(const Engine *engine, const char *path, Error *error)
{
    for (int i = 0; engine->extensions[i]; i++)
        if (path_has_extension(path, engine->extensions[i]))
            return true;
    Text list = {0};
    for (int i = 0; engine->extensions[i]; i++)
        text_append(&list, "%s%s", list_separator(i, !engine->extensions[i + 1], " or "),
                    engine->extensions[i]);
    fail_usage(error, "%s: for %s, end the name with %s", path, engine->title, list.chars);
    text_free(&list);
    return false;
}

static int nearest_side(const Engine *engine, double cells)
{
    int nearest = engine->sides[0];
    for (const int *side = engine->sides; *side; side++)
        if (fabs(*side - cells) <= fabs(nearest - cells))
            nearest = *side;
    return nearest;
}

bool engine_check_size(const Engine *engine, Size size, Error *error)
{
    if (!engine->sides[0])
        return min_int(size.width, size.height) >= 2 ||
               fail_usage(error, "--resize: %s needs at least 2x2 cells", engine->title);
    if (nearest_side(engine, size.width) == size.width && nearest_side(engine, size.height) == size.height &&
        (engine->oblong || size.width == size.height))
        return true;
    Text list = {0};
    for (int i = 0; engine->sides[i]; i++)
        text_append(&list, "%s%d", list_separator(i, !engine->sides[i + 1], " or "), engine->sides[i]);
    fail_usage(error, "--resize %dx%d: %s takes %s of %s", size.width, size.height, engine->title,
               engine->oblong ? "sides" : "a square with a side", list.chars);
    text_free(&list);
    return false;
}

/* `across` and `down` are the map's sides, as counts of square cells. */
static Size nearest_size(const Engine *engine, double across, double down)
{
    if (!engine->sides[0])
        return (Size){(int)fmin(across, INT32_MAX), (int)fmin(down, INT32_MAX)};
    /* Choose the proportions first, so that as little as possible is cropped. */
    const double shape = engine->oblong ? exp2(round(log2(across / down))) : 1;
    const double width = fmin(across, down * shape), height = width / shape;
    if (shape >= 1) {
        const int side = nearest_side(engine, width);
        return (Size){side, nearest_side(engine, side / shape)};
    }
    const int side = nearest_side(engine, height);
    return (Size){nearest_side(engine, side * shape), side};
}

/* Cells that need no resampling are kept exactly. */
static ResampleAxis centred_axis(int from, int to, double step)
{
    if (fabs(step - 1) * to < 0.01)
        return (ResampleAxis){floor((from - to) / 2.0), 1, false};
    return (ResampleAxis){(from - 1 - (to - 1) * step) / 2, step, false};
}

/* The area's sides from the first cell's centre to the last one's, in square cells as fine as its own. */
static CellSize steps_of(const ExportJob *job)
{
    const Size cells = cell_rect_size(job->area);
    const CellSize cell = job->scale.cell;
    const double finest = fmin(cell.width, cell.length);
    return (CellSize){(cells.width - 1) * cell.width / finest, (cells.height - 1) * cell.length / finest};
}

static Size joined_size(Size tile, Size count)
{
    return (Size){(tile.width - 1) * count.width + 1, (tile.height - 1) * count.height + 1};
}

/* An engine's samples are points, so the first and the last lie on the centres of cells. Oblong cells cover
 * all of the area, and square ones as much of its middle as they can without stretching it. */
static EngineGrid lay_grid(const ExportJob *job, Size size, Size tiles, bool is_oblong)
{
    const Size map = cell_rect_size(job->area);
    const CellSize from = job->scale.cell;
    CellSize cell = {(map.width - 1) * from.width / (size.width - 1),
                     (map.height - 1) * from.length / (size.height - 1)};
    if (!is_oblong)
        cell.width = cell.length = fmin(cell.width, cell.length);
    const Resampling how = {centred_axis(map.width, size.width, cell.width / from.width),
                            centred_axis(map.height, size.height, cell.length / from.length)};
    const Cell margin = {(int)lround(how.x.first), (int)lround(how.y.first)};
    const Size kept = {(int)lround((size.width - 1) * how.x.step) + 1,
                       (int)lround((size.height - 1) * how.y.step) + 1};
    return (EngineGrid){size,
                        how,
                        cuts_even(size, tiles),
                        {margin.x, margin.y, min_int(margin.x + kept.width, map.width),
                         min_int(margin.y + kept.height, map.height)},
                        (double)kept.width * kept.height / map.width / map.height};
}

static EngineGrid whole_grid(const ExportJob *job, Size wanted)
{
    const CellSize steps = steps_of(job);
    const Size nearest =
        nearest_size(job->options->engine, steps.width + 1 + ROUNDING, steps.length + 1 + ROUNDING);
    return lay_grid(job, wanted.width > 0 ? wanted : nearest, (Size){0}, false);
}

/* Each tile but the last is a whole number of regions long, if there is room for that. */
static void cut_by_regions(int *cuts, int count, int region)
{
    const int steps = cuts[count];
    int tile = (int)lround((double)steps / count / region) * region;
    while ((count - 1) * tile >= steps)
        tile -= region;
    for (int i = 1; tile > 0 && i < count; i++)
        cuts[i] = i * tile;
}

/* Tiles are all of one size if a slightly finer grid allows that, and keeps the ground. */
static EngineGrid region_grid(const ExportJob *job, Size count)
{
    const double MAX_ENLARGEMENT = 1.5;
    const CellSize steps = steps_of(job);
    int region = TERRAIN3D_LEAST_REGION;
    while (region * TERRAIN3D_REGIONS < fmin(fmax(steps.width, steps.length), HEIGHTMAP_MAX_SIDE) - ROUNDING)
        region *= 2;
    const double across = steps.width / count.width / region, down = steps.length / count.height / region;
    for (int wide = (int)ceil(across - ROUNDING);
         wide <= fmin(across * MAX_ENLARGEMENT, 2 * TERRAIN3D_REGIONS); wide++) {
        const int tall = (int)clamp_double(round(wide * down / across), 1, 2 * TERRAIN3D_REGIONS);
        const Size tile = {max_int(wide, 1) * region + 1, tall * region + 1};
        const EngineGrid grid = lay_grid(job, joined_size(tile, count), count, false);
        if (grid.kept_share >= NEARLY_ALL)
            return grid;
    }
    EngineGrid grid = whole_grid(job, (Size){0});
    grid.cuts = cuts_even(grid.size, count);
    cut_by_regions(grid.cuts.columns, count.width, region);
    cut_by_regions(grid.cuts.rows, count.height, region);
    return grid;
}

static EngineGrid tiled_grid(const ExportJob *job, Size count)
{
    const Engine *engine = job->options->engine;
    const Size cells = cell_rect_size(job->area), wanted = job->options->engine_size;
    if (wanted.width > 0)
        return lay_grid(job, joined_size(wanted, count), count, engine->tiles == TILES_EQUAL);
    if (engine->tiles == TILES_BY_REGIONS)
        return region_grid(job, count);
    const int side = nearest_side(
        engine, fmax((cells.width - 1.0) / count.width, (cells.height - 1.0) / count.height) + 1);
    return lay_grid(job, joined_size((Size){side, side}, count), count, true);
}

bool engine_choose_grid(EngineGrid *grid, const ExportJob *job, Error *error)
{
    const ExportOptions *options = job->options;
    const Size cells = cell_rect_size(job->area), tiles = options->tiles;
    if (cells.width < 2 || cells.height < 2)
        return fail(error, "%s needs at least 2x2 cells, and the map has %dx%d", options->engine->title,
                    cells.width, cells.height);
    *grid = tiles.width > 0 ? tiled_grid(job, tiles) : whole_grid(job, options->engine_size);
    if (tiles.width >= grid->size.width || tiles.height >= grid->size.height)
        return fail(error, "%dx%d cells are too few for %dx%d tiles", cells.width, cells.height, tiles.width,
                    tiles.height);
    return heightmap_check_size(grid->size.width, grid->size.height, error);
}

static int largest_side(const Engine *engine)
{
    return nearest_side(engine, HEIGHTMAP_MAX_SIDE);
}

/* The fewest tiles that are nearly square, and not much coarser than the map. */
Size engine_suggested_tiles(const ExportJob *job)
{
    const Engine *engine = job->options->engine;
    if (engine->tiles != TILES_EQUAL)
        return (Size){0};
    const Size cells = cell_rect_size(job->area);
    const CellSize steps = steps_of(job);
    const double most = largest_side(engine) * MAX_TILE_OBLONG;
    if (whole_grid(job, (Size){0}).kept_share >= NEARLY_ALL && max_int(cells.width, cells.height) <= most)
        return (Size){0};
    Size best = {0};
    double least_cost = INFINITY;
    for (int columns = (int)ceil(cells.width / most); columns <= MAX_TILES_A_SIDE; columns++) {
        for (int rows = (int)ceil(cells.height / most); rows <= MAX_TILES_A_SIDE; rows++) {
            const double shape = steps.width / columns / (steps.length / rows),
                         oblong = fmax(shape, 1 / shape);
            const double cost = columns * rows + (oblong > MAX_TILE_OBLONG ? 1e6 * oblong : 0);
            best = cost < least_cost ? (Size){columns, rows} : best;
            least_cost = fmin(cost, least_cost);
        }
    }
    return best;
}

static void report_losses(const ExportJob *job, const EngineGrid *grid)
{
    const Size map = cell_rect_size(job->area), kept = cell_rect_size(grid->kept),
               tiles = engine_suggested_tiles(job);
    if (kept.width < map.width || kept.height < map.height)
        summary_add(job->summary, "cropped", "to %d,%d,%dx%d of %dx%d, so as not to stretch the land",
                    grid->kept.x0, grid->kept.y0, kept.width, kept.height, map.width, map.height);
    if (tiles.width == 0 || job->options->tiles.width > 0)
        return;
    char option[32];
    snprintf(option, sizeof option, "give --tiles %dx%d", tiles.width, tiles.height);
    summary_add_hinted(job->summary, "tiles", option, "%dx%d would keep all of the map's %s", tiles.width,
                       tiles.height, grid->kept_share < NEARLY_ALL ? "ground" : "detail");
}

/* An engine's tiles share their edges. So when a generated map that tiles must be resampled, the grid reaches
 * one cell past its edge, and ends as it began. */
static Resampling resampling_for(const ExportJob *job, const EngineGrid *grid)
{
    const Heightmap *map = &job->file->map;
    const Tiling tiling = tiling_for_wrapping(map), shared = tiling_by_shared_edges(map);
    const bool is_generated = !map->ground.is_real && !georeference_is_given(&job->file->place);
    const Size size = grid->size;
    const bool fits = size.width == map->width && size.height == map->height;
    if (fits || !is_generated || !tiling.x || !tiling.y || shared.x || shared.y ||
        job->options->engine_method == METHOD_FIRST)
        return grid->how;
    const Resampling how = {{0, (double)map->width / (size.width - 1), true},
                            {0, (double)map->height / (size.height - 1), true}};
    const double stretch = how.x.step * job->scale.cell.width / (how.y.step * job->scale.cell.length);
    return fabs(stretch - 1) < 1e-6 ? how : grid->how;
}

bool engine_fit_map(ExportJob *job, EngineGrid grid, Error *error)
{
    const ExportOptions *options = job->options;
    Heightmap *map = &job->file->map;
    const Resampling how = job->from_painted = resampling_for(job, &grid);
    if (!how.x.wraps)
        report_losses(job, &grid);
    if (!reshape_resample(job->file, grid.size, how, error))
        return false;
    job->area = heightmap_bounds(map);
    job->summary->cuts = grid.cuts;
    CellSize *cell = &job->scale.cell;
    const bool is_oblong = options->tiles.width > 0 && options->engine->tiles == TILES_EQUAL;
    cell->width *= how.x.step;
    cell->length = is_oblong ? cell->length * how.y.step : cell->width;
    map->play.cell_aspect = is_oblong ? (float)(cell->length / cell->width) : 0;
    return preparation_apply(
        &(Preparation){.erosion = options->engine_erosion, .method = options->engine_method}, job->file,
        job->progress, error);
}
