#include "export/engine.h"

#include "base/maths.h"
#include "base/text.h"
#include "terrain/statistics.h"

static const double LEVELS = UINT16_MAX; /* steps from the least sample to the greatest */

static double in_metres(const EngineLand *land, double height)
{
    return height * land->scale.metres_per_unit;
}

static void plan_unity(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    const double side = (land->map->width - 1) * land->scale.cell_width;
    summary_set(summary, "Resolution", land->map->width);
    summary_set(summary, "Terrain Size X", side);
    /* Unity divides a sample by 65536. */
    summary_set(summary, "Terrain Size Y",
                in_metres(land, convert->high - convert->low) * (LEVELS + 1) / LEVELS);
    summary_set(summary, "Terrain Size Z", side);
    summary_set(summary, "Position Y", in_metres(land, convert->low));
    summary_say(summary, "import", "Terrain Settings > Import Raw: 16 bits, Windows byte order, no flip");
}

/* Unreal counts in centimetres. Sample 32768 lies at the landscape's own Z, and 128 samples make a unit. */
static void plan_unreal(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    const double CENTIMETRES = 100, MIDDLE = 32768, SAMPLES_A_UNIT = 128;
    const double step = in_metres(land, convert->high - convert->low) / LEVELS;
    summary_set(summary, "Scale X", CENTIMETRES * land->scale.cell_width);
    summary_set(summary, "Scale Y", CENTIMETRES * land->scale.cell_width);
    summary_set(summary, "Scale Z", CENTIMETRES * step * SAMPLES_A_UNIT);
    summary_set(summary, "Location Z", CENTIMETRES * (in_metres(land, convert->low) + step * MIDDLE));
    summary_say(summary, "import", "Landscape mode > Import from File");
}

static void plan_terrain3d(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    if (land->real_heights) {
        summary_set(summary, "Import Scale", land->scale.metres_per_unit);
    } else {
        summary_set(summary, "R16 Size X", land->map->width);
        summary_set(summary, "R16 Size Y", land->map->height);
        summary_set(summary, "R16 Range X", in_metres(land, convert->low));
        summary_set(summary, "R16 Range Y", in_metres(land, convert->high));
    }
    summary_set(summary, "Vertex Spacing", land->scale.cell_width);
    summary_say(summary, "import", "the Terrain3D importer's Height File Name");
}

/* Gray 0 is sea and nothing else is, so the lowest land must not round down to it. */
static void plan_openttd(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    enum { LEVELS_A_TILE_WIDTH = 2, LOWEST_PEAK = 1 };
    const double under_all = convert->low - (convert->high - convert->low) / (UINT8_MAX - 1);
    convert->low = land->sea >= convert->low ? land->sea : under_all;
    convert->high = convert->high > convert->low ? convert->high : convert->low + 1 + fabs(convert->low);
    const float shore = (float)(convert->low + (convert->high - convert->low) / UINT8_MAX);
    for (size_t i = 0; i < heightmap_cells(land->map); i++) {
        float *height = &land->map->samples[i];
        *height = *height <= land->sea ? land->sea : max_float(*height, shore);
    }
    const double tiles_high = in_metres(land, convert->high - convert->low) / land->scale.cell_width;
    summary_set(summary, "Height of highest peak",
                clamp_double(round(tiles_high * LEVELS_A_TILE_WIDTH), LOWEST_PEAK, UINT8_MAX));
    if (convert->low != land->sea)
        summary_say_hinted(summary, "sea", "--sea floods it", "none, as all the ground is dry");
    summary_say(summary, "import", "Play Heightmap, from OpenTTD's scenario/heightmap folder");
}

/* A game whose world has one size, in metres. */
typedef struct {
    double side, top, sea;
} CityWorld;

/* The land becomes a scale model that fills the world: heights shrink or grow with distances. Its shore, or
 * else its lowest ground, lies at the game's sea level. */
static void plan_city(const EngineLand *land, ConvertOptions *convert, Summary *summary, CityWorld world)
{
    const double side = (land->map->width - 1) * land->scale.cell_width, size_factor = world.side / side;
    const double shore = fmax(land->sea, convert->low), peak = statistics_of(land->map).max - shore;
    const double wanted = in_metres(land, 1) * size_factor;
    const double per_unit = peak > 0 ? fmin(wanted, (world.top - world.sea) / peak) : wanted;
    convert->low = shore - world.sea / per_unit;
    convert->high = convert->low + world.top / per_unit;

    if (land->scale.known && fabs(size_factor - 1) > 0.01)
        summary_say_hinted(summary, "model", "--crop to that for life size",
                           "%.4g km of land fill the game's %.4g km, and heights follow", side / 1000,
                           world.side / 1000);
    if (per_unit < wanted)
        summary_say(summary, "lowered", "to %.0f%% of that height, to fit under the game's %.0f m",
                    100 * per_unit / wanted, world.top);
    summary->exaggeration *= per_unit / wanted;
    summary_set(summary, "Sea level", world.sea);
    summary_say(summary, "import",
                "the map editor's Import Heightmap; a sea with a level bed needs deepening");
}

static void plan_cities(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    plan_city(land, convert, summary, (CityWorld){17280, LEVELS / 64, 40});
}

static void plan_cities2(const EngineLand *land, ConvertOptions *convert, Summary *summary)
{
    const CityWorld world = {14336, 4096, 511.7};
    plan_city(land, convert, summary, world);
    summary_set(summary, "Height scale", world.top);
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
     .plan = plan_openttd},
    {"cities", "Cities: Skylines", {".png"}, {1081}, .has_sea = true, .bits = 16, .plan = plan_cities},
    {"cities2", "Cities: Skylines II", {".png"}, {4096}, .has_sea = true, .bits = 16, .plan = plan_cities2},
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
        return (ResampleAxis){floor((from - to) / 2.0), 1};
    return (ResampleAxis){(from - 1 - (to - 1) * step) / 2, step};
}

/* An engine's samples are points, so the first and the last lie on the centres of cells. */
EngineGrid engine_grid(const Engine *engine, Size map, GroundScale scale, Size wanted)
{
    const double ROUNDING = 1e-3; /* of a cell */
    const double across = (map.width - 1) * scale.cell_width, down = (map.height - 1) * scale.cell_length;
    const double finest = fmin(scale.cell_width, scale.cell_length);
    const Size size =
        wanted.width > 0 ? wanted
                         : nearest_size(engine, across / finest + 1 + ROUNDING, down / finest + 1 + ROUNDING);
    const double cell = fmin(across / (size.width - 1), down / (size.height - 1));
    return (EngineGrid){size,
                        {centred_axis(map.width, size.width, cell / scale.cell_width),
                         centred_axis(map.height, size.height, cell / scale.cell_length)}};
}
