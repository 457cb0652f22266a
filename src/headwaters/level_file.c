#include "headwaters/level_file.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_file.h"
#include "headwaters/level_text.h"
#include "platform/embedded.h"

#include <string.h>

enum { MAX_TEXT_BYTES = 64 << 10, GRAY_LEVELS_A_BLOCK = 8 };

static const char BUILT_IN_FOLDER[] = "assets/levels/";

/* A colour's brightness is its height, whatever it might encode. */
static const ReadOptions AS_PAINTED = {.encoding = ENCODING_VALUE};

/* By hue, so that each can be painted at any height. Anything near gray is earth. */
static Material material_of(Rgb colour)
{
    const int brightest = max_int(colour.r, max_int(colour.g, colour.b)), half = brightest / 2;
    const bool red = colour.r > half, green = colour.g > half, blue = colour.b > half;
    if (red && !blue)
        return green ? MATERIAL_SAND : MATERIAL_ROCK;
    if (blue && !red)
        return MATERIAL_SEA;
    return blue && !green ? MATERIAL_GRAVEL : MATERIAL_EARTH;
}

static double block_step(const LevelText *parsed, const Heightmap *map)
{
    if (parsed->step > 0)
        return parsed->step;
    if (map->type == SAMPLES_U16)
        return GRAY_LEVELS_A_BLOCK * 257;
    return map->type == SAMPLES_U8 ? GRAY_LEVELS_A_BLOCK : 1;
}

static bool lay_ground(LevelText *parsed, const Heightmap *map, Error *error)
{
    if (map->width > BOARD_MAX_SIDE || map->height > BOARD_MAX_SIDE)
        return fail(error, "its map is %dx%d: the limit is %d cells a side", map->width, map->height,
                    BOARD_MAX_SIDE);
    Board *board = &parsed->level.board;
    board->width = map->width;
    board->height = map->height;
    for (int i = 0; i < map->width * map->height; i++) {
        const Cell cell = {i % map->width, i / map->width};
        if (isnan(map->samples[i]))
            continue;
        const double blocks = floor(map->samples[i] / block_step(parsed, map));
        if (blocks < 0 || blocks > BOARD_MAX_BLOCKS)
            return fail(error,
                        "its map is %g blocks high at %d, %d, and must be from 0 to %d; a step line sets the "
                        "height of a block",
                        blocks, cell.x, cell.y, BOARD_MAX_BLOCKS);
        board->blocks.at[board_index(board, cell)] = (int8_t)blocks;
        board->materials[board_index(board, cell)] =
            (uint8_t)(map->colours ? material_of(map->colours[i]) : MATERIAL_EARTH);
    }
    return true;
}

/* Frees the file. */
static bool finish(Level *level, LevelText *parsed, MapFile *file, Error *error)
{
    const bool ok = lay_ground(parsed, &file->map, error) && level_text_check(parsed, error);
    map_file_free(file);
    if (ok)
        *level = parsed->level;
    return ok;
}

static void stem_of(char *stem, size_t size, const char *path)
{
    snprintf(stem, size, "%.*s", (int)(path_extension(path) - path_name(path)), path_name(path));
}

static void find_map(char map_path[PATH_SIZE], const LevelText *parsed, const char *path)
{
    if (!*parsed->map)
        snprintf(map_path, PATH_SIZE, "%.*s.png", (int)(path_extension(path) - path), path);
    else if (path_is_absolute(parsed->map))
        snprintf(map_path, PATH_SIZE, "%s", parsed->map);
    else
        path_beside(map_path, path, parsed->map);
}

bool level_read(Level *level, char map_path[PATH_SIZE], const char *path, Inputs *inputs, Error *error)
{
    char *text = file_read_text(path, inputs, MAX_TEXT_BYTES, error);
    LevelText parsed;
    const bool ok = text && level_text_parse(&parsed, text, error);
    free(text);
    if (!ok)
        return fail_within(error, path);
    if (!*parsed.level.title)
        stem_of(parsed.level.title, sizeof parsed.level.title, path);

    MapFile file;
    find_map(map_path, &parsed, path);
    if (!map_file_read(&file, map_path, &AS_PAINTED, inputs, NULL, error) ||
        !finish(level, &parsed, &file, error))
        return fail_within(error, path);
    return true;
}

bool path_is_level(const char *path)
{
    Error not_text;
    char *text = file_read_text(path, NOT_AN_INPUT, MAX_TEXT_BYTES, &not_text);
    const bool is_level = text && text_is_level(text);
    free(text);
    return is_level;
}

/* NN-NAME.txt, beside NN-NAME.png. */
static bool read_built_in(BuiltInLevel *built_in, const EmbeddedFile *source, Error *error)
{
    char stem[LEVEL_NAME_SIZE];
    stem_of(stem, sizeof stem, source->path);
    snprintf(built_in->name, sizeof built_in->name, "%s", strchr(stem, '-') + 1);
    const EmbeddedFile *png = embedded_find("assets/levels", stem, ".png");

    char *text = copy_string((const char *)source->bytes);
    LevelText parsed;
    MapFile file;
    const bool ok = level_text_parse(&parsed, text, error) &&
                    map_file_read_memory(&file, png->path, png->bytes, png->size, &AS_PAINTED, error) &&
                    finish(&built_in->level, &parsed, &file, error);
    free(text);
    return ok || fail_within(error, source->path);
}

bool levels_read_built_in(BuiltInLevel levels[LEVEL_COUNT], Error *error)
{
    int count = 0;
    for (const EmbeddedFile *file = embedded_files; file->path && count < LEVEL_COUNT; file++) {
        const bool is_level = strncmp(file->path, BUILT_IN_FOLDER, strlen(BUILT_IN_FOLDER)) == 0 &&
                              path_has_extension(file->path, ".txt");
        if (is_level && !read_built_in(&levels[count++], file, error))
            return false;
    }
    return true;
}
