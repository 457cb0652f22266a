#include "base/random.h"
#include "headwaters/campaign/campaign.h"
#include "headwaters/level_text.h"
#include "headwaters/sharing/level_code.h"
#include "headwaters/sharing/level_writer.h"
#include "headwaters/sharing/plain_line.h"
#include "support/test.h"

#include <stdio.h>

static void random_line(char *line, size_t size, Random *random)
{
    static const char *const parts[] = {"a", "Z",  " ", "%s", "#", "\"", "<b>",
                                        "é", "水", "🌊", "\\", "&", ","};
    char raw[2 * LEVEL_LINE_SIZE] = "";
    const size_t wanted = random_below(random, 2) ? size : (size_t)random_below(random, (int)size);
    for (size_t length = 0; length < wanted;)
        length += (size_t)snprintf(raw + length, sizeof raw - length, "%s",
                                   parts[random_below(random, COUNT_OF(parts))]);
    plain_line_copy(line, size, raw);
}

static void add_piece(Board *board, PieceKind kind, Random *random)
{
    Cell cell;
    do
        cell = (Cell){random_below(random, board->width), random_below(random, board->height)};
    while (board_piece_at(board, cell));
    const PieceType *type = &piece_types[kind];
    const Ink ink = (Ink)random_below(random, (int)type->last_ink + 1);
    board->pieces[board->piece_count++] = (Piece){kind, cell, ink == INK_ANY ? type->default_ink : ink};
    if (!board_is_land(board, board_index(board, cell)))
        board->materials[board_index(board, cell)] = MATERIAL_EARTH;
}

/* Noise, which packs worst, with as many pieces as fit. */
static Level random_level(Random *random, int width, int height)
{
    static const PieceKind first[] = {PIECE_SPRING, PIECE_PADDY,     PIECE_WELL,     PIECE_WELL,
                                      PIECE_WHEEL,  PIECE_SHUT_GATE, PIECE_OPEN_GATE};
    Level level = {.board = {.width = width, .height = height}};
    Board *board = &level.board;
    const int heights = random_below(random, 2) ? BOARD_MAX_BLOCKS + 1 : 1 + random_below(random, 9);
    for (int i = 0; i < width * height; i++) {
        const int index = board_index(board, (Cell){i % width, i / width});
        board->materials[index] = (uint8_t)random_below(random, MATERIAL_ROCK + 1);
        board->blocks.at[index] = (int8_t)(board_is_land(board, index) ? random_below(random, heights) : 0);
    }
    const int count = width * height < COUNT_OF(first) ? 2 : min_int(width * height, BOARD_MAX_PIECES);
    for (int i = 0; i < count; i++)
        add_piece(board, i < COUNT_OF(first) ? first[i] : (PieceKind)random_below(random, PIECE_WELL),
                  random);
    board->biome = (Biome)random_below(random, BIOME_COUNT);
    board->carries = random_below(random, 2);
    board->limit = random_below(random, MAX_SOLUTION_MOVES + 1);
    level.stated_par = random_below(random, (board->limit ? board->limit : MAX_SOLUTION_MOVES) + 1);
    random_line(level.title, sizeof level.title, random);
    random_line(level.tip, sizeof level.tip, random);
    return level;
}

static void expect_same_board(const Level *a, const Level *b)
{
    assert_string_equal(a->title, b->title);
    assert_int_equal(level_par(a), level_par(b));
    const Board *one = &a->board, *other = &b->board;
    assert_true(one->width == other->width && one->height == other->height && one->biome == other->biome);
    assert_true(one->carries == other->carries && one->limit == other->limit);
    assert_memory_equal(&one->blocks, &other->blocks, sizeof one->blocks);
    assert_memory_equal(one->materials, other->materials, sizeof one->materials);
    assert_int_equal(one->piece_count, other->piece_count);
    assert_memory_equal(one->pieces, other->pieces, sizeof one->pieces);
}

static void expect_round_trips(const Level *level)
{
    Error error;
    Level read;
    const LevelCode code = level_code(level);
    const size_t length = strlen(code.text);
    const bool is_small = level->board.width * level->board.height <= 12 * 12;
    assert_int_equal(strspn(code.text, LEVEL_CODE_DIGITS), length);
    expect(!is_small || length <= 400, "a small board's code has %d characters", (int)length);
    assert_ok(level_from_code(&read, code.text, &error));
    expect_same_board(level, &read);
    assert_true(read.par == 0 && !*read.hints[0]);
    if (*read.tip || !is_small || length + 2 * strlen(level->tip) < 400)
        assert_string_equal(read.tip, level->tip);
    assert_string_equal(level_code(&read).text, code.text);

    Text text = {0};
    level_text_append(&text, level);
    assert_ok(level_from_text(&read, text.chars, &error));
    text_free(&text);
    expect_same_board(level, &read);
    assert_int_equal(read.par, level->par);
    assert_memory_equal(read.solution, level->solution, sizeof read.solution);
    assert_string_equal(read.tip, level->tip);
    for (int i = 0; i < MAX_HINTS; i++)
        assert_string_equal(read.hints[i], level->hints[i]);
}

TEST(any_level_survives_its_code_and_its_file)
{
    Random random = {(uint64_t)test_setting("CODES_SEED", 1)};
    for (int i = 0; i < 600; i++) {
        const int side = i % 3 == 0 ? 12 : i % 30 == 1 ? BOARD_MAX_SIDE : 0;
        const int width = side ? side : 1 + random_below(&random, BOARD_MAX_SIDE);
        const Level level = random_level(&random, width, side ? side : 2 + random_below(&random, 20));
        expect_round_trips(&level);
    }
}

TEST(so_does_every_built_in_level)
{
    static BuiltInLevel levels[LEVEL_COUNT];
    Error error;
    assert_ok(levels_read_built_in(levels, &error));
    for (int i = 0; i < LEVEL_COUNT; i++)
        expect_round_trips(&levels[i].level);
}

RUN_TESTS(T(any_level_survives_its_code_and_its_file), T(so_does_every_built_in_level))
