/* Reads a level's text, and takes the ground from its heightmap unless the text has rows. */
#include "headwaters/level_file.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_file.h"
#include "headwaters/level_text.h"
#include "headwaters/sharing/level_code.h"
#include "headwaters/sharing/messages.h"
#include "headwaters/sharing/plain_line.h"

#include <stdio.h>
#include <string.h>

enum { MAX_TEXT_BYTES = 64 << 10, GRAY_LEVELS_A_BLOCK = 8 };

/* A level's picture gives height by brightness, even if it looks like a colour encoding. */
static const ReadOptions AS_PAINTED = {.encoding = ENCODING_VALUE};

/* The material goes by hue, so that each can be painted at any height. Anything near gray is earth. */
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

static bool read_ground(LevelText *parsed, const Heightmap *map, Error *error)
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

/* Joins the text to its heightmap, and frees `file`. */
static bool take_ground(LevelText *parsed, MapFile *file, Error *error)
{
    const bool ok = read_ground(parsed, &file->map, error);
    map_file_free(file);
    return ok;
}

static bool finish_level(Level *level, const LevelText *parsed, Error *error)
{
    if (!level_text_check(parsed, error))
        return false;
    *level = parsed->level;
    return true;
}

static void stem_of(char *stem, size_t size, const char *path)
{
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)(path_extension(path) - path_name(path)), path_name(path));
    plain_line_copy(stem, size, name);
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

    *map_path = '\0';
    if (parsed.level.board.height == 0) {
        MapFile file;
        find_map(map_path, &parsed, path);
        if (!map_file_read(&file, map_path, &AS_PAINTED, inputs, NULL, error) ||
            !take_ground(&parsed, &file, error))
            return fail_within(error, path);
    }
    return finish_level(level, &parsed, error) || fail_within(error, path);
}

bool path_is_level(const char *path)
{
    Error not_text;
    char *text = file_read_text(path, NOT_AN_INPUT, MAX_TEXT_BYTES, &not_text);
    const bool is_level = text && text_is_level(text);
    free(text);
    return is_level;
}

bool level_option_is_code(const char *value)
{
    Level level;
    Error error;
    if (level_from_code(&level, value, &error))
        return true; /* whatever files there are, so that a link can never name one */
    const bool is_like_message = strpbrk(value, "?\n") || !looks_like_path(value);
    return !path_exists(value) &&
           (message_read_level(&level, value, &error) || (is_like_message && message_has_code(value)));
}

bool level_read_embedded(Level *level, const EmbeddedFile *file, Error *error)
{
    return level_from_text(level, (const char *)file->bytes, error) || fail_within(error, file->path);
}
