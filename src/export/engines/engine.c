#include "export/engines/engine.h"

#include "base/maths.h"
#include "base/text.h"
#include "export/engines/games.h"

static const double LEVELS = UINT16_MAX; /* steps from the least sample to the greatest */

/* Makes the land `times` as large, where its true size is past what the engine accepts. */
static Ground scale_model(const EngineLand *land, double times, const char *limit, Summary *summary)
{
    Ground scale = land->scale;
    if (times == 1)
        return scale;
    scale.cell = (CellSize){scale.cell.width * times, scale.cell.length * times};
    scale.metres_per_unit *= times;
    summary->is_scale_model = true;
    summary_say(summary, "model", "at a scale of %.0f:%.0f, as %s", fmax(times, 1), fmax(1 / times, 1),
                limit);
    return scale;
}

/* The least of 1, 2, 5, 10, 20... that is at least `ratio`. */
static double round_ratio_up(double ratio)
{
    if (ratio <= 1)
        return 1;
    const double tens = pow(10, floor(log10(ratio))), digit = ratio / tens;
    return tens * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

static void plan_unity(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    const double WIDEST = 100000, TALLEST = 10000;
    const int steps = land->map->width - 1;
    /* Unity divides a sample by 65536. */
    const double range = (convert->high - convert->low) * (LEVELS + 1) / LEVELS;
    const double excess =
        fmax(steps * land->scale.cell.width / WIDEST, range * land->scale.metres_per_unit / TALLEST);
    const Ground scale = scale_model(land, 1 / round_ratio_up(excess),
                                     "Unity takes no more than 100 km wide and 10 km high", summary);
    summary_set(summary, "Resolution", land->map->width);
    summary_set(summary, "Terrain Size X", steps * scale.cell.width);
    summary_set(summary, "Terrain Size Y", range * scale.metres_per_unit);
    summary_set(summary, "Terrain Size Z", steps * scale.cell.width);
    summary_set(summary, "Position Y", ground_elevation(&scale, convert->low));
    summary_say(summary, "import", "Terrain Settings > Import Raw: 16 bits, Windows byte order, no flip");
}

/* Unreal counts in centimetres. Sample 32768 lies at the landscape's own Z, and 128 samples make a unit. */
static void plan_unreal(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    const double CENTIMETRES = 100, MIDDLE = 32768, SAMPLES_A_UNIT = 128;
    const Ground *scale = &land->scale;
    const double step = (convert->high - convert->low) * scale->metres_per_unit / LEVELS;
    summary_set(summary, "Scale X", CENTIMETRES * scale->cell.width);
    summary_set(summary, "Scale Y", CENTIMETRES * scale->cell.width);
    summary_set(summary, "Scale Z", CENTIMETRES * step * SAMPLES_A_UNIT);
    summary_set(summary, "Location Z", CENTIMETRES * (ground_elevation(scale, convert->low) + step * MIDDLE));
    summary_say(summary, "import", "Landscape mode > Import from File");
}

/* Terrain3D has 16 regions on each side of its origin, and drops what lies past them. */
static void make_room_in_terrain3d(const Heightmap *map, Summary *summary)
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

static void plan_terrain3d(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    const double FINEST = 0.25, COARSEST = 100, cell = land->scale.cell.width;
    const Ground scale = scale_model(land, round_ratio_up(FINEST / cell) / round_ratio_up(cell / COARSEST),
                                     "Terrain3D's cells are 0.25 to 100 m wide", summary);
    if (land->real_heights) {
        summary_set(summary, "Import Scale", scale.metres_per_unit);
        if (ground_datum(&scale) != 0)
            summary_set(summary, "Height Offset", ground_elevation(&scale, 0));
    } else {
        summary_set(summary, "R16 Size X", land->map->width);
        summary_set(summary, "R16 Size Y", land->map->height);
        summary_set(summary, "R16 Range X", ground_elevation(&scale, convert->low));
        summary_set(summary, "R16 Range Y", ground_elevation(&scale, convert->high));
    }
    summary_set(summary, "Vertex Spacing", scale.cell.width);
    make_room_in_terrain3d(land->map, summary);
    summary_say(summary, "import", "the Terrain3D importer's Height File Name");
}

const Engine engines[ENGINE_COUNT] = {
    {"unity",
     "Unity",
     {".raw", ".r16"},
     {33, 65, 129, 257, 513, 1025, 2049, 4097},
     .south_first = true,
     .bits = 16,
     .plan = plan_unity},
    {"unreal",
     "Unreal",
     {".png", ".r16"},
     {127, 253, 505, 1009, 2017, 4033, 8129},
     .bits = 16,
     .plan = plan_unreal},
    {"terrain3d",
     "Godot Terrain3D",
     {".r16", ".raw", ".exr"},
     .oblong = true,
     .bits = 16,
     .plan = plan_terrain3d},
    {"openttd",
     "OpenTTD",
     {".png"},
     {64, 128, 256, 512, 1024, 2048, 4096},
     .oblong = true,
     .has_sea = true,
     .bits = 8,
     .plan = openttd_plan},
    {"cities", "Cities: Skylines", {".png"}, {1081}, .has_sea = true, .bits = 16, .plan = cities_plan},
    {"cities2", "Cities: Skylines II", {".png"}, {4096}, .has_sea = true, .bits = 16, .plan = cities2_plan},
};

static const char *separator(int index, bool is_last)
{
    if (index == 0)
        return "";
    return is_last ? " or " : ", ";
}

bool engine_check_name(const Engine *engine, const char *path, Error *error)
{
    for (int i = 0; engine->extensions[i]; i++)
        if (path_has_extension(path, engine->extensions[i]))
            return true;
    Text list = {0};
    for (int i = 0; engine->extensions[i]; i++)
        text_append(&list, "%s%s", separator(i, !engine->extensions[i + 1]), engine->extensions[i]);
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
        text_append(&list, "%s%d", separator(i, !engine->sides[i + 1]), engine->sides[i]);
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
    /* The shape comes first, so that the least is cropped. */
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

/* An engine's samples are points, so the first and the last lie on the centres of cells. */
EngineGrid engine_grid(const Engine *engine, Size map, CellSize from, Size wanted)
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
