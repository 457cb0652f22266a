#include "base/random.h"
#include "headwaters/campaign/campaign.h"
#include "headwaters/level_file.h"
#include "headwaters/level_text.h"
#include "headwaters/sharing/level_code.h"
#include "headwaters/sharing/level_writer.h"
#include "headwaters/sharing/messages.h"
#include "headwaters/sharing/plain_line.h"
#include "support/test.h"

#include "sealing.h"

#include <SDL_stdinc.h>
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
        board->materials[index] = (uint8_t)random_below(random, MATERIAL_COUNT);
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

/* No cell repeats a neighbour, and every text is as long as it can be. */
TEST(the_worst_boards_fit)
{
    static const int sides[] = {12, BOARD_MAX_SIDE};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Level level = random_level(&(Random){7}, sides[i], sides[i]);
        Board *board = &level.board;
        for (int place = 0; place < sides[i] * sides[i]; place++) {
            const Cell cell = {place % sides[i], place / sides[i]};
            board->materials[board_index(board, cell)] = MATERIAL_ROCK;
            board->blocks.at[board_index(board, cell)] = (int8_t)(BOARD_MAX_BLOCKS - (cell.x + cell.y) % 2);
        }
        memset(level.title, 't', sizeof level.title - 1);
        memset(level.tip, 't', sizeof level.tip - 1);
        expect_round_trips(&level);
    }
}

static Level fixture(const char *name)
{
    char path[PATH_SIZE], map_path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/tests/headwaters/%s", getenv("SOURCE"), name);
    Level level;
    Error error;
    assert_ok(level_read(&level, map_path, path, NOT_AN_INPUT, &error));
    return level;
}

static LevelCode twin_wells(void)
{
    const Level level = fixture("sharing/well-and-paddy.txt");
    return level_code(&level);
}

/* People hold these, so neither they nor their meaning may ever change. */
TEST(the_codes_of_version_1_stay_as_they_are)
{
    Outcome listed = run("cat \"$SOURCE\"/tests/headwaters/sharing/codes.txt");
    int count = 0;
    for (char *cursor = listed.out, *line; (line = text_next_line(&cursor)); count++) {
        const Level level = fixture(text_next_word(&line, " "));
        assert_string_equal(level_code(&level).text, line);
        Level read;
        Error error;
        assert_ok(level_from_code(&read, line, &error));
        assert_string_equal(read.title, level.title);
        assert_memory_equal(read.board.materials, level.board.materials, sizeof read.board.materials);
        assert_string_equal(level_code(&read).text, line);
    }
    assert_int_equal(count, 3);
}

TEST(a_code_does_not_depend_on_the_answer)
{
    Level level = fixture("sharing/well-and-paddy.txt");
    level.solution[0].cell = (Cell){0, 0};
    snprintf(level.hints[0], sizeof level.hints[0], "Dam both channels");
    assert_string_equal(level_code(&level).text, twin_wells().text);
}

static void expect_complaint(const char *message, const char *words)
{
    Level level = {.title = "as it was"};
    Error error;
    expect(!message_read_level(&level, message, &error), "%.200s was read", message);
    expect(strstr(error.message, words), "%.200s gave: %s", message, error.message);
    assert_string_equal(level.title, "as it was");
}

TEST(every_cut_and_every_wrong_character_is_caught_and_named)
{
    const LevelCode whole = twin_wells();
    const size_t length = strlen(whole.text);
    for (size_t at = 3; at < length; at++) {
        LevelCode code = whole;
        code.text[at] = '\0';
        expect_complaint(code.text, "cut short");
        char message[512];
        snprintf(message, sizeof message,
                 "Try %s and tell me what you think of it, as it took me the whole of a long evening to make "
                 "and to prove",
                 code.text);
        expect_complaint(message, "cut short");
        for (const char *digit = LEVEL_CODE_DIGITS; *digit; digit++) {
            code = whole;
            code.text[at] = *digit;
            if (*digit != whole.text[at])
                expect_complaint(code.text, "mistyped");
        }
    }
    char message[512];
    snprintf(message, sizeof message, "%.40sx%s", whole.text, whole.text + 40);
    expect_complaint(message, "mistyped");
    snprintf(message, sizeof message, "%.40s", whole.text);
    expect_complaint(message, "it has 40 of its");
}

TEST(other_bad_codes_each_get_their_own_message)
{
    LevelCode code = twin_wells();
    code.text[2] = '2';
    expect_complaint(code.text, "needs a newer isoterra");
    code = twin_wells();
    SDL_strlwr(code.text);
    expect_complaint(code.text, "lost its capital letters");
    expect_complaint("", "There is no level in this");
    expect_complaint("https://host/?map=alps&river-puzzle=7", "Open it in a browser");

    code = twin_wells();
    code.text[6] = LEVEL_CODE_DIGITS[BOARD_MAX_SIDE + 1];
    seal_code(code.text);
    expect_complaint(code.text, "its board is 49x4, and the limit is 48");
    code.text[6] = 'A';
    seal_code(code.text);
    expect_complaint(code.text, "holds no board");
    code = twin_wells();
    code.text[strlen(code.text) - 5] = '\0';
    seal_code(code.text);
    expect_complaint(code.text, "what it holds is not a level");

    Level level = fixture("sharing/well-and-paddy.txt");
    level.board.pieces[1].kind = PIECE_COTTAGE;
    expect_complaint(level_code(&level).text, "wells come in pairs");
    level = fixture("sharing/well-and-paddy.txt");
    level.board.biome = BIOME_COUNT;
    expect_complaint(level_code(&level).text, "needs a newer isoterra");
    level.board.biome = BIOME_MEADOW;
    level.board.pieces[3].kind = PIECE_KIND_COUNT;
    expect_complaint(level_code(&level).text, "needs a newer isoterra");
    level.board.pieces[3].kind = PIECE_COTTAGE;
    level.board.limit = 2;
    expect_complaint(level_code(&level).text, "has a par of 3, which its limit of 2 does not allow");
    level = fixture("sharing/well-and-paddy.txt");
    level.board.pieces[3].cell = level.board.pieces[2].cell;
    expect_complaint(level_code(&level).text, "what it holds is not a level");

    Text huge = {0};
    text_append(&huge, "HW1%05000d", 0);
    expect_complaint(huge.chars, "This code is too long");
    text_append(&huge, "%070000d", 0);
    expect_complaint(huge.chars, "the limit is 64 KB");
    text_free(&huge);
}

static void expect_found(const char *message)
{
    Level level;
    Error error;
    expect(message_read_level(&level, message, &error), "%s gave: %s", message, error.message);
    assert_string_equal(level_code(&level).text, twin_wells().text);
}

TEST(a_code_is_found_as_people_send_it)
{
    /* What comes before it, in its middle, and after it. */
    static const char *const forms[][3] = {
        {"", "", "\n"},
        {"Try this one: ", "", ". It took me ages"},
        {"(https://host/HW1/?level=", "", "&utm_source=chat)."},
        {"<https://host/?map=alps&level=", "\r\n", ">"},
        {"> > ", "\n> > ", "\n> Yours, Ann"},
        {"`", " ", "`"},
        {"_", "\xe2\x80\x8b", "_"},
        {"level=3D", "=\r\n", ""},
        {"https://away/?to=https%3A%2F%2Fhost%2F%3Flevel%3D", "%0A", "%26a%3Db"},
        {"https://away/?to=%253Flevel%253D", "", ""},
        {"Like HW1ABCDEF but better\n", "", "\nbye"},
    };
    const LevelCode code = twin_wells();
    for (int i = 0; i < COUNT_OF(forms); i++) {
        char message[512];
        snprintf(message, sizeof message, "%s%.30s%s%s%s", forms[i][0], code.text, forms[i][1],
                 code.text + 30, forms[i][2]);
        expect_found(message);
    }
    Text escaped = {0};
    for (const char *at = code.text; *at; at++)
        text_append(&escaped, "%%%02x", *at);
    expect_found(escaped.chars);
    text_free(&escaped);
}

TEST(a_title_is_made_plain)
{
    static const char *const cases[][2] = {
        {" a\nrow 1\r\x1b[2J\t", "a row 1  [2J"},
        {"a\xe2\x80\xa8"
         "b\xc2\x85"
         "c",
         "a b c"},
        {"\xff\xc0\x80\xed\xa0\x80\xe6\xb0", "????????"},
        {"水水水水水水", "水水水水水"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char plain[17];
        plain_line_copy(plain, sizeof plain, cases[i][0]);
        assert_string_equal(plain, cases[i][1]);
    }
    Level level = fixture("sharing/well-and-paddy.txt"), read;
    snprintf(level.title, sizeof level.title, "a\nmap b.png");
    Text text = {0};
    Error error;
    level_text_append(&text, &level);
    assert_ok(level_from_text(&read, text.chars, &error));
    assert_string_equal(read.title, "a map b.png");
    text_free(&text);
}

TEST(a_title_makes_a_safe_name_for_a_file)
{
    static const char *const cases[][2] = {
        {"The Miller's House", "the-millers-house"},
        {"../../.a/b:c*?", "a-b-c"},
        {"--help", "help"},
        {"水 1", "水-1"},
        {"", "level"},
        {"...", "level"},
        {"NUL", "level"},
        {"com1", "level"},
        {"Contour", "contour"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = {0};
        char stem[LEVEL_STEM_SIZE];
        snprintf(level.title, sizeof level.title, "%s", cases[i][0]);
        level_file_stem(stem, &level);
        assert_string_equal(stem, cases[i][1]);
    }
}

RUN_TESTS(T(any_level_survives_its_code_and_its_file), T(so_does_every_built_in_level),
          T(the_worst_boards_fit), T(the_codes_of_version_1_stay_as_they_are),
          T(a_code_does_not_depend_on_the_answer), T(every_cut_and_every_wrong_character_is_caught_and_named),
          T(other_bad_codes_each_get_their_own_message), T(a_code_is_found_as_people_send_it),
          T(a_title_is_made_plain), T(a_title_makes_a_safe_name_for_a_file))
