/* Heightmaps for game engines: how each one reads heights, and how a map is fitted to its grid. */
#include "base/maths.h"
#include "base/memory.h"
#include "base/text.h"
#include "export/job.h"
#include "export/preparation.h"

static const double LEVELS = UINT16_MAX; /* steps from the least sample to the greatest */

/* Scales the land by `times`, for when its true size is past the engine's `limit`. */
static Ground scale_to_fit(const ExportJob *job, double times, const char *limit)
{
    Summary *summary = job->summary;
    Ground scale = job->scale;
    if (times == 1)
        return scale;
    scale.cell = (CellSize){scale.cell.width * times, scale.cell.length * times};
    scale.metres_per_unit *= times;
    summary->is_scale_model = true;
    summary_add(summary, "model", "at a scale of %.0f:%.0f, as %s", fmax(times, 1), fmax(1 / times, 1),
                limit);
    return scale;
}

/* The first of 1, 2, 5, 10, 20... that is at least `ratio`. */
static double round_ratio_up(double ratio)
{
    if (ratio <= 1)
        return 1;
    const double tens = pow(10, floor(log10(ratio))), digit = ratio / tens;
    return tens * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

static void plan_unity(const ExportJob *job, ConvertOptions *convert)
{
    const Heightmap *map = &job->file->map;
    Summary *summary = job->summary;
    const double MAX_WIDTH = 100000, MAX_HEIGHT = 10000;
    const int steps = map->width - 1;
    /* Unity divides a sample by 65536. */
    const double range = (convert->high - convert->low) * (LEVELS + 1) / LEVELS;
    const double excess =
        fmax(steps * job->scale.cell.width / MAX_WIDTH, range * job->scale.metres_per_unit / MAX_HEIGHT);
    const Ground scale =
        scale_to_fit(job, 1 / round_ratio_up(excess), "Unity takes no more than 100 km wide and 10 km high");
    summary_set(summary, "Resolution", map->width);
    summary_set(summary, "Terrain Size X", steps * scale.cell.width);
    summary_set(summary, "Terrain Size Y", range * scale.metres_per_unit);
    summary_set(summary, "Terrain Size Z", steps * scale.cell.width);
    summary_set(summary, "Position Y", ground_elevation(&scale, convert->low));
    summary_add(summary, "import", "Terrain Settings > Import Raw: 16 bits, Windows byte order, no flip");
}

/* Unreal counts in centimetres. Sample 32768 lies at the landscape's own Z, and 128 samples make a unit. */
static void plan_unreal(const ExportJob *job, ConvertOptions *convert)
{
    Summary *summary = job->summary;
    const double CENTIMETRES = 100, MIDDLE = 32768, SAMPLES_PER_UNIT = 128;
    const Ground *scale = &job->scale;
    const double step = (convert->high - convert->low) * scale->metres_per_unit / LEVELS;
    summary_set(summary, "Scale X", CENTIMETRES * scale->cell.width);
    summary_set(summary, "Scale Y", CENTIMETRES * scale->cell.width);
    summary_set(summary, "Scale Z", CENTIMETRES * step * SAMPLES_PER_UNIT);
    summary_set(summary, "Location Z", CENTIMETRES * (ground_elevation(scale, convert->low) + step * MIDDLE));
    summary_add(summary, "import", "Landscape mode > Import from File");
}

/* Terrain3D has 16 regions on each side of its origin, and drops what lies past them. */
static void set_terrain3d_regions(const Heightmap *map, Summary *summary)
{
    enum { REGIONS = 16, DEFAULT_REGION = 256, LARGEST_REGION = 2048 };
    const int side = max_int(map->width, map->height);
    int region = DEFAULT_REGION;
    while (region * REGIONS < side && region < LARGEST_REGION)
        region *= 2;
    if (region > DEFAULT_REGION)
        summary_set(summary, "Region Size", region);
    if (region * REGIONS < side)
        summary_set(summary, "Import Position", -region * REGIONS);
}

static void plan_terrain3d(const ExportJob *job, ConvertOptions *convert)
{
    const Heightmap *map = &job->file->map;
    Summary *summary = job->summary;
    const double MIN_CELL = 0.25, MAX_CELL = 100, cell = job->scale.cell.width;
    const Ground scale = scale_to_fit(job, round_ratio_up(MIN_CELL / cell) / round_ratio_up(cell / MAX_CELL),
                                      "Terrain3D's cells are 0.25 to 100 m wide");
    if (convert->bits == 0) {
        summary_set(summary, "Import Scale", scale.metres_per_unit);
        if (ground_datum(&scale) != 0)
            summary_set(summary, "Height Offset", ground_elevation(&scale, 0));
    } else {
        summary_set(summary, "R16 Size X", map->width);
        summary_set(summary, "R16 Size Y", map->height);
        summary_set(summary, "R16 Range X", ground_elevation(&scale, convert->low));
        summary_set(summary, "R16 Range Y", ground_elevation(&scale, convert->high));
    }
    summary_set(summary, "Vertex Spacing", scale.cell.width);
    set_terrain3d_regions(map, summary);
    summary_add(summary, "import", "the Terrain3D importer's Height File Name");
}

/* OpenTTD reads gray 0 as sea, and spreads the other grays over levels 1 to the peak height that the player
 * sets. It then lowers tiles until no two neighbours differ by more than a level. */
enum { LEVELS_PER_TILE_WIDTH = 2 };

/* How much the game may lower the land on average, as a share of the peak height. */
static const double MAX_MEAN_LOSS = 0.01;

typedef struct {
    Size size;
    uint8_t *grays, *levels;
} OpenttdTiles;

static int level_of(int gray, int peak)
{
    return gray == 0 ? 0 : 1 + (gray - 1) * peak / UINT8_MAX;
}

/* From the first tile to the last if `direction` is 1, and back if it is -1. */
static void lower_steep_tiles(const OpenttdTiles *tiles, int direction)
{
    const ptrdiff_t width = tiles->size.width, count = width * tiles->size.height;
    for (ptrdiff_t y = 0, i = direction > 0 ? 0 : count - 1; y < tiles->size.height; y++) {
        for (ptrdiff_t x = 0; x < width; x++, i += direction) {
            const int beside = x > 0 ? tiles->levels[i - direction] : UINT8_MAX;
            const int behind = y > 0 ? tiles->levels[i - direction * width] : UINT8_MAX;
            tiles->levels[i] = (uint8_t)min_int(tiles->levels[i], min_int(beside, behind) + 1);
        }
    }
}

static bool survives_import(const OpenttdTiles *tiles, int peak)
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
    return got == asked && (double)loss <= MAX_MEAN_LOSS * peak * (double)land;
}

/* The greatest peak height, up to `wanted`, at which the game lowers no summit and little else. */
static int highest_safe_peak(const Heightmap *map, const ConvertOptions *convert, int wanted)
{
    const size_t count = heightmap_cells(map);
    const OpenttdTiles tiles = {{map->width, map->height}, allocate(count, 1), allocate(count, 1)};
    const double per_unit = UINT8_MAX / (convert->high - convert->low);
    for (size_t i = 0; i < count; i++)
        tiles.grays[i] =
            (uint8_t)clamp_double((map->samples[i] - convert->low) * per_unit + 0.5, 0, UINT8_MAX);
    int safe = 1, unsafe = wanted + 1;
    for (int peak = wanted; unsafe - safe > 1; peak = (safe + unsafe) / 2)
        *(survives_import(&tiles, peak) ? &safe : &unsafe) = peak;
    free(tiles.grays);
    free(tiles.levels);
    return safe;
}

static void plan_openttd(const ExportJob *job, ConvertOptions *convert)
{
    const Heightmap *map = &job->file->map;
    Summary *summary = job->summary;
    const double under_all = convert->low - (convert->high - convert->low) / (UINT8_MAX - 1);
    convert->low = job->sea >= convert->low ? job->sea : under_all;
    convert->high = convert->high > convert->low ? convert->high : convert->low + 1 + fabs(convert->low);
    /* The lowest land must not round down to the sea. */
    const float shore = (float)(convert->low + (convert->high - convert->low) / UINT8_MAX);
    for (size_t i = 0; i < heightmap_cells(map); i++) {
        float *height = &map->samples[i];
        *height = *height <= job->sea ? job->sea : max_float(*height, shore);
    }

    const double tiles_high =
        (convert->high - convert->low) * job->scale.metres_per_unit / job->scale.cell.width;
    const double wanted = fmax(round(tiles_high * LEVELS_PER_TILE_WIDTH), 1);
    const int peak = highest_safe_peak(map, convert, (int)fmin(wanted, UINT8_MAX));
    summary_set(summary, "Height of highest peak", peak);
    if (peak < wanted)
        summary_add(summary, "lowered", "to %.0f%% of its height, as the game would shave steeper slopes",
                    100 * peak / wanted);
    summary->exaggeration *= peak / wanted;
    if (convert->low != job->sea)
        summary_add_hinted(summary, "sea", "--sea floods it", "none, as all the ground is dry");
    summary_add(summary, "import", "Play Heightmap, from OpenTTD's scenario/heightmap folder");
}

/* Both Cities: Skylines games have a world of a fixed size, so the land is scaled to fill it, heights and
 * all. These and the constants below are in the game's metres. */
typedef struct {
    double side, top, sea;
} CityWorld;

static const double FREEBOARD = 1; /* height above the sea of the lowest ground, on a map with no sea */
static const double SHORE_DEPTH = 2, SHELF_SLOPE = 0.1, SEA_DEPTH = 30;

/* A chamfer distance: this much for a straight step, and for a diagonal one. */
enum { STRAIGHT = 5, DIAGONAL = 7, FAR = 60000 };

/* From the first cell to the last if `direction` is 1, and back if it is -1. */
static void spread_distances(uint16_t *distances, const Heightmap *map, int direction)
{
    for (int row = 0; row < map->height; row++) {
        const int y = direction > 0 ? row : map->height - 1 - row;
        uint16_t *here = distances + heightmap_index(map, 0, y);
        const uint16_t *behind = row > 0 ? distances + heightmap_index(map, 0, y - direction) : here;
        for (int column = 0; column < map->width; column++) {
            const int x = direction > 0 ? column : map->width - 1 - column;
            const int before = column > 0 ? x - direction : x,
                      after = column + 1 < map->width ? x + direction : x;
            const int straight = min_int(here[before], behind[x]),
                      diagonal = min_int(behind[before], behind[after]);
            here[x] = (uint16_t)min_int(here[x], min_int(straight + STRAIGHT, diagonal + DIAGONAL));
        }
    }
}

/* The game fills its sea with water, so a bed at sea level would be dry. This deepens it away from the shore.
 * Returns whether the whole bed was that flat. */
static bool dig_sea_bed(const ExportJob *job, double metres_per_cell, double metres_per_unit)
{
    Heightmap *map = &job->file->map;
    const size_t cells = heightmap_cells(map);
    const bool has_bed = sea_has_depth(map, job->sea);
    uint16_t *distances = allocate(cells, sizeof *distances);
    for (size_t i = 0; i < cells; i++)
        distances[i] = map->samples[i] > job->sea ? 0 : FAR;
    spread_distances(distances, map, 1);
    spread_distances(distances, map, -1);
    for (size_t i = 0; i < cells; i++) {
        float *height = &map->samples[i];
        const double depth =
            fmin(SHORE_DEPTH + SHELF_SLOPE * metres_per_cell * distances[i] / STRAIGHT, SEA_DEPTH);
        if (*height == job->sea || (*height < job->sea && !has_bed))
            *height = min_float(*height, (float)(job->sea - depth / metres_per_unit));
    }
    free(distances);
    return !has_bed;
}

static void plan_city(const ExportJob *job, ConvertOptions *convert, CityWorld world)
{
    const Heightmap *map = &job->file->map;
    Summary *summary = job->summary;
    const double side = (map->width - 1) * job->scale.cell.width, size_factor = world.side / side;
    const bool has_sea = job->sea >= convert->low;
    const double shore = fmax(job->sea, convert->low), peak = statistics_of(map).max - shore;
    const double shore_in_game = has_sea ? world.sea : world.sea + FREEBOARD;
    const double wanted = job->scale.metres_per_unit * size_factor;
    const double per_unit = peak > 0 ? fmin(wanted, (world.top - shore_in_game) / peak) : wanted;
    convert->low = shore - shore_in_game / per_unit;
    convert->high = convert->low + world.top / per_unit;

    summary->is_scale_model = job->scale.cell_source && fabs(size_factor - 1) > 0.01;
    if (summary->is_scale_model)
        summary_add_hinted(summary, "model", "--crop to that for life size",
                           "%.4g km of land fill the game's %.4g km, and heights follow", side / 1000,
                           world.side / 1000);
    if (per_unit < wanted)
        summary_add(summary, "lowered", "to %.0f%% of that height, to fit under the game's %.0f m",
                    100 * per_unit / wanted, world.top);
    if (has_sea && dig_sea_bed(job, world.side / (map->width - 1), per_unit))
        summary_add(summary, "sea", "it had no depth, so its bed shelves to %.0f m", SEA_DEPTH);
    summary->exaggeration *= per_unit / wanted;
    summary_set(summary, "Sea level", world.sea);
    summary_add(summary, "import", "the map editor's Import Heightmap");
}

static void plan_cities(const ExportJob *job, ConvertOptions *convert)
{
    plan_city(job, convert, (CityWorld){17280, UINT16_MAX / 64.0, 40});
}

static void plan_cities2(const ExportJob *job, ConvertOptions *convert)
{
    const CityWorld world = {14336, 4096, 511.7};
    plan_city(job, convert, world);
    summary_set(job->summary, "Height scale", world.top);
}

const Engine engines[ENGINE_COUNT] = {
    [ENGINE_UNITY] = {"unity",
                      "Unity",
                      {".raw", ".r16"},
                      {33, 65, 129, 257, 513, 1025, 2049, 4097},
                      .south_first = true,
                      .bits = 16,
                      .plan = plan_unity},
    [ENGINE_UNREAL] = {"unreal",
                       "Unreal",
                       {".png", ".r16"},
                       {127, 253, 505, 1009, 2017, 4033, 8129},
                       .bits = 16,
                       .plan = plan_unreal},
    [ENGINE_TERRAIN3D] = {"terrain3d",
                          "Godot Terrain3D",
                          {".r16", ".raw", ".exr"},
                          .oblong = true,
                          .bits = 16,
                          .plan = plan_terrain3d},
    [ENGINE_OPENTTD] = {"openttd",
                        "OpenTTD",
                        {".png"},
                        {64, 128, 256, 512, 1024, 2048, 4096},
                        .oblong = true,
                        .has_sea = true,
                        .bits = 8,
                        .plan = plan_openttd},
    [ENGINE_CITIES] =
        {"cities", "Cities: Skylines", {".png"}, {1081}, .has_sea = true, .bits = 16, .plan = plan_cities},
    [ENGINE_CITIES2] = {"cities2",
                        "Cities: Skylines II",
                        {".png"},
                        {4096},
                        .has_sea = true,
                        .bits = 16,
                        .plan = plan_cities2},
};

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

typedef struct {
    Size size;
    Resampling how;
} EngineGrid;

/* Square cells over as much of the middle of the map as they can cover without stretching it. An engine's
 * samples are points, so the first and the last lie on the centres of cells. With a `wanted` of 0x0, the size
 * is the nearest that the engine accepts. */
static EngineGrid engine_grid(const Engine *engine, Size map, CellSize from, Size wanted)
{
    const double ROUNDING = 1e-3; /* of a cell */
    const double across = (map.width - 1) * from.width, down = (map.height - 1) * from.length;
    const double finest = fmin(from.width, from.length);
    const Size size =
        wanted.width > 0 ? wanted
                         : nearest_size(engine, across / finest + 1 + ROUNDING, down / finest + 1 + ROUNDING);
    const double cell = fmin(across / (size.width - 1), down / (size.height - 1));
    return (EngineGrid){size,
                        {centred_axis(map.width, size.width, cell / from.width),
                         centred_axis(map.height, size.height, cell / from.length)}};
}

static void report_crop(const ExportJob *job, EngineGrid grid)
{
    const Heightmap *map = &job->file->map;
    const Cell margin = {(int)lround(grid.how.x.first), (int)lround(grid.how.y.first)};
    const Size kept = {(int)lround((grid.size.width - 1) * grid.how.x.step) + 1,
                       (int)lround((grid.size.height - 1) * grid.how.y.step) + 1};
    if (kept.width < map->width || kept.height < map->height)
        summary_add(job->summary, "cropped", "to %d,%d,%dx%d of %dx%d, so as not to stretch the land",
                    margin.x, margin.y, kept.width, kept.height, map->width, map->height);
}

/* An engine's tiles share their edges. So when a generated map that tiles must be resampled, the grid reaches
 * one cell past its edge, and ends as it began. */
static EngineGrid grid_for(const ExportJob *job)
{
    const ExportOptions *options = job->options;
    const Heightmap *map = &job->file->map;
    const EngineGrid plain =
        engine_grid(options->engine, (Size){map->width, map->height}, job->scale.cell, options->engine_size);
    const Tiling tiling = tiling_for_wrapping(map), shared = tiling_by_shared_edges(map);
    const bool is_generated = !map->ground.is_real && !georeference_is_given(&job->file->place);
    const bool fits = plain.size.width == map->width && plain.size.height == map->height;
    if (fits || !is_generated || !tiling.x || !tiling.y || shared.x || shared.y ||
        options->engine_method == METHOD_FIRST)
        return plain;
    const Size size = plain.size;
    const Resampling how = {{0, (double)map->width / (size.width - 1), true},
                            {0, (double)map->height / (size.height - 1), true}};
    const double stretch = how.x.step * job->scale.cell.width / (how.y.step * job->scale.cell.length);
    return fabs(stretch - 1) < 1e-6 ? (EngineGrid){size, how} : plain;
}

bool engine_fit_map(ExportJob *job, Error *error)
{
    const ExportOptions *options = job->options;
    Heightmap *map = &job->file->map;
    if (map->width < 2 || map->height < 2)
        return fail(error, "%s needs at least 2x2 cells, and the map has %dx%d", options->engine->title,
                    map->width, map->height);
    const EngineGrid grid = grid_for(job);
    report_crop(job, grid);
    if (!reshape_resample(job->file, grid.size, grid.how, error))
        return false;
    job->area = heightmap_bounds(map);
    job->scale.cell.length = job->scale.cell.width *= grid.how.x.step;
    map->play.cell_aspect = 0;
    return preparation_apply(
        &(Preparation){.erosion = options->engine_erosion, .method = options->engine_method}, job->file,
        job->progress, error);
}
