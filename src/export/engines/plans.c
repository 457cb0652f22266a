/* Heightmaps for game engines: how each one reads heights, and the settings to type into it. */
#include "base/maths.h"
#include "base/memory.h"
#include "export/job.h"
#include "export/parts.h"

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

/* For an engine with no sea of its own. `per_metre` is its unit of length. */
static void set_spacing_and_sea(const ExportJob *job, const ConvertOptions *convert, const Ground *scale,
                                double per_metre)
{
    job->summary->spacing = (CellSize){scale->cell.width * per_metre, scale->cell.length * per_metre};
    if (export_is_bundle(job->path, job->options) && job->sea >= convert->low)
        summary_set(job->summary, "Sea level", ground_elevation(scale, job->sea) * per_metre);
}

static void plan_unity(const ExportJob *job, ConvertOptions *convert)
{
    Summary *summary = job->summary;
    const double MAX_WIDTH = 100000, MAX_HEIGHT = 10000;
    const int steps = cuts_largest(&summary->cuts).width - 1;
    /* Unity divides a sample by 65536. */
    const double range = (convert->high - convert->low) * (LEVELS + 1) / LEVELS;
    const double side = job_side_metres(job, cuts_largest(&summary->cuts));
    const double excess = fmax(side / MAX_WIDTH, range * job->scale.metres_per_unit / MAX_HEIGHT);
    const Ground scale =
        scale_to_fit(job, 1 / round_ratio_up(excess), "Unity takes no more than 100 km wide and 10 km high");
    summary_set(summary, "Resolution", steps + 1);
    summary_set(summary, "Terrain Size X", steps * scale.cell.width);
    summary_set(summary, "Terrain Size Y", range * scale.metres_per_unit);
    summary_set(summary, "Terrain Size Z", steps * scale.cell.length);
    summary_set(summary, "Position Y", ground_elevation(&scale, convert->low));
    set_spacing_and_sea(job, convert, &scale, 1);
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
    summary_set(summary, "Scale Y", CENTIMETRES * scale->cell.length);
    summary_set(summary, "Scale Z", CENTIMETRES * step * SAMPLES_PER_UNIT);
    summary_set(summary, "Location Z", CENTIMETRES * (ground_elevation(scale, convert->low) + step * MIDDLE));
    set_spacing_and_sea(job, convert, scale, CENTIMETRES);
    summary_add(summary, "import", "Landscape mode > Import from File");
}

static bool starts_on_regions(const Cuts *cuts, int region)
{
    return (cuts->count.width == 1 || cuts->columns[1] % region == 0) &&
           (cuts->count.height == 1 || cuts->rows[1] % region == 0);
}

/* Terrain3D drops what lies past its regions, and moves each file to a region's corner. */
static void set_terrain3d_regions(const Heightmap *map, Summary *summary)
{
    enum { DEFAULT_REGION = 256, LARGEST_REGION = 2048 };
    const int side = max_int(map->width, map->height);
    int region = DEFAULT_REGION;
    while (region * TERRAIN3D_REGIONS < side && region < LARGEST_REGION)
        region *= 2;
    while (!starts_on_regions(&summary->cuts, region) &&
           starts_on_regions(&summary->cuts, TERRAIN3D_LEAST_REGION))
        region /= 2;
    if (region != DEFAULT_REGION)
        summary_set(summary, "Region Size", region);
    if (region * TERRAIN3D_REGIONS < side)
        summary_set(summary, "Import Position", -region * TERRAIN3D_REGIONS);
}

static void describe_terrain3d_tiles(Summary *summary)
{
    const Cuts *cuts = &summary->cuts;
    if (cuts_filled_count(cuts) == 1)
        return;
    const Size first = cell_rect_size(cuts_area(cuts, (Cell){0, 0})),
               last = cell_rect_size(cuts_area(cuts, (Cell){cuts->count.width - 1, cuts->count.height - 1}));
    if (!starts_on_regions(cuts, TERRAIN3D_LEAST_REGION))
        summary_add(summary, "note",
                    "these tiles suit plain meshes; Terrain3D places only those whose sides are 1 more than "
                    "a multiple of %d",
                    TERRAIN3D_LEAST_REGION);
    else
        summary_add(summary, "order",
                    "import the tiles row by row from the north-west, each at its own position");
    if (first.width != last.width || first.height != last.height)
        summary_add(summary, "sizes",
                    "columns are %d wide but the last is %d; rows are %d long but the last is %d",
                    first.width, last.width, first.height, last.height);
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
        summary_set(summary, "R16 Size X", cuts_largest(&summary->cuts).width);
        summary_set(summary, "R16 Size Y", cuts_largest(&summary->cuts).height);
        summary_set(summary, "R16 Range X", ground_elevation(&scale, convert->low));
        summary_set(summary, "R16 Range Y", ground_elevation(&scale, convert->high));
    }
    summary_set(summary, "Vertex Spacing", scale.cell.width);
    set_terrain3d_regions(map, summary);
    set_spacing_and_sea(job, convert, &scale, 1);
    describe_terrain3d_tiles(summary);
    summary_add(summary, "import",
                "in Godot, with the Terrain3D add-on: open its importer, and choose the heights as "
                "Height File Name");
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
    [ENGINE_UNITY] =
        {"unity",
         "Unity",
         {".raw", ".r16"},
         {33, 65, 129, 257, 513, 1025, 2049, 4097},
         .south_first = true,
         .tiles = TILES_EQUAL,
         .textures =
             "Import normal as a Normal map. For splat, water, flow and occlusion, clear sRGB and Alpha Is\n"
             "Transparency. Set Non-Power of 2 to None, and Wrap Mode to Clamp.",
         .bits = 16,
         .plan = plan_unity},
    [ENGINE_UNREAL] =
        {"unreal",
         "Unreal",
         {".png", ".r16"},
         {127, 253, 505, 1009, 2017, 4033, 8129},
         .green_is_south = true,
         .splits_weights = true,
         .tiles = TILES_EQUAL,
         .textures =
             "Give each weight file to a layer of the landscape as you import it. Clear sRGB for every\n"
             "texture but colour. The normals need no flip.",
         .bits = 16,
         .plan = plan_unreal},
    [ENGINE_TERRAIN3D] =
        {"terrain3d",
         "Godot Terrain3D",
         {".r16", ".raw", ".exr"},
         .oblong = true,
         .tiles = TILES_BY_REGIONS,
         .alias = "godot",
         .textures =
             "Give colour to the importer as its Color File Name. Import splat as Lossless with Fix Alpha\n"
             "Border off, or the weights under no snow are lost.",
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

/* By default the land's own range is spread over all the file's levels. */
ConvertOptions engine_plan_heights(const ExportJob *job)
{
    char plain[PATH_SIZE];
    parts_plain_path(plain, job->path, job->options);
    ConvertOptions convert = export_convert_options(plain, job->options);
    Heightmap *map = &job->file->map;
    if (!convert.has_range) {
        const Statistics statistics = statistics_of(map);
        const bool is_level = statistics.min == statistics.max;
        convert.low = statistics.min;
        convert.high = is_level ? survey_of(map).high : statistics.max;
    }
    convert.is_bare = true;
    convert.has_range = convert.bits != 0;
    map->type = SAMPLES_FLOAT;
    job->options->engine->plan(job, &convert);
    return convert;
}
