/* A code is the mark, a version, its own length, the level as a run of bits, and a checksum. All after the
 * version is in digits of six bits. Codes are in people's hands, so version 1 must never change. */
#include "headwaters/sharing/level_code.h"

#include "headwaters/level_text.h"
#include "headwaters/sharing/plain_line.h"

#include <ctype.h>
#include <libdeflate.h>
#include <stdio.h>
#include <string.h>

enum { VERSION_AT = 2, LENGTH_AT = 3, BODY_AT = 6, CHECK_DIGITS = 6 }; /* in characters */

/* In bits. */
enum {
    DIGIT_BITS = 6,
    CHECK_DIGIT_BITS = 5, /* so a code ends in a letter: chats drop a last - or _ from a link */
    LENGTH_BITS = (BODY_AT - LENGTH_AT) * DIGIT_BITS,
    SIDE_BITS = 6,
    BIOME_BITS = 3,
    COST_BITS = 7,
    HEIGHT_BITS = 5,
    PIECE_COUNT_BITS = 5,
    KIND_BITS = 4,
    INK_BITS = 2,
    TITLE_LENGTH_BITS = 6,
    TIP_LENGTH_BITS = 8,
};

_Static_assert(PIECE_KIND_COUNT <= 1 << KIND_BITS && BIOME_COUNT <= 1 << BIOME_BITS &&
                   MATERIAL_COUNT == MATERIAL_WOOD + 1,
               "this needs a new version of the code");

static const char DIGITS[] = LEVEL_CODE_DIGITS;

/* Enough for any number from 0 to `most`. */
static int bits_for(int most)
{
    int bits = 0;
    while (most >> bits)
        bits++;
    return bits;
}

/* A board with no woods has one material fewer to count, and so a shorter code. */
static int land_materials(bool has_woods)
{
    return (has_woods ? MATERIAL_WOOD : MATERIAL_ROCK) - MATERIAL_EARTH + 1;
}

static int greatest_number(int top, int materials)
{
    return MATERIAL_EARTH + (top + 1) * materials - 1;
}

/* A cell's material and height as one number. Only land has a height. */
static int ground_number(const Board *board, int index, int materials)
{
    return board->materials[index] + (board_is_land(board, index) ? board->blocks.at[index] : 0) * materials;
}

static void set_ground(Board *board, int index, int number, int materials)
{
    const int height = max_int(number - MATERIAL_EARTH, 0) / materials;
    board->blocks.at[index] = (int8_t)height;
    board->materials[index] = (uint8_t)(number - height * materials);
}

/* Pieces and ground go by a cell's place in reading order. */
static Cell cell_at_place(const Board *board, int place)
{
    return (Cell){place % board->width, place / board->width};
}

/* Covers the body alone, so a wrong length can be told from missing characters. */
static void make_checksum(char check[CHECK_DIGITS], const char *code, size_t body_end)
{
    const uint32_t sum = libdeflate_crc32(0, code + BODY_AT, body_end - BODY_AT);
    for (int i = 0; i < CHECK_DIGITS; i++)
        check[i] = DIGITS[sum >> (i * CHECK_DIGIT_BITS) & ((1U << CHECK_DIGIT_BITS) - 1)];
}

/* Writing */

typedef struct {
    uint8_t digits[LEVEL_CODE_SIZE];
    int at; /* in bits */
} BitWriter;

static void put(BitWriter *writer, int value, int bits)
{
    for (int bit = bits - 1; bit >= 0; bit--, writer->at++)
        writer->digits[writer->at / DIGIT_BITS] |=
            (uint8_t)((value >> bit & 1) << (DIGIT_BITS - 1 - writer->at % DIGIT_BITS));
}

/* A cell is 0 if it repeats the one to its left, 10 the one above, and otherwise 11 and its number. */
static void put_ground(BitWriter *writer, const Board *board)
{
    const int materials = land_materials(board_has_woods(board));
    int top = 0;
    for (int i = 0; i < board_cells(board); i++)
        top = max_int(top, board_is_land(board, i) ? board->blocks.at[i] : 0);
    put(writer, top, HEIGHT_BITS);
    for (int place = 0; place < board->width * board->height; place++) {
        const int index = board_index(board, cell_at_place(board, place));
        const int number = ground_number(board, index, materials);
        const bool unlike_left = number != ground_number(board, index - 1, materials);
        const bool unlike_above = number != ground_number(board, index - board_columns(board), materials);
        put(writer, unlike_left, 1);
        if (unlike_left)
            put(writer, unlike_above, 1);
        if (unlike_left && unlike_above)
            put(writer, number, bits_for(greatest_number(top, materials)));
    }
}

static void put_pieces(BitWriter *writer, const Board *board)
{
    put(writer, board->piece_count, PIECE_COUNT_BITS);
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++) {
        put(writer, (int)piece->kind, KIND_BITS);
        put(writer, (int)piece->ink, INK_BITS);
        put(writer, piece->cell.y * board->width + piece->cell.x, bits_for(board->width * board->height - 1));
    }
}

static void put_line(BitWriter *writer, const char *line, int length_bits)
{
    char plain[LEVEL_LINE_SIZE];
    plain_line_copy(plain, sizeof plain, line);
    put(writer, (int)strlen(plain), length_bits);
    for (const char *at = plain; *at; at++)
        put(writer, (uint8_t)*at, 8);
}

static LevelCode write_code(const Level *level, const char *tip)
{
    const Board *board = &level->board;
    BitWriter writer = {.at = BODY_AT * DIGIT_BITS};
    put(&writer, board->width, SIDE_BITS);
    put(&writer, board->height, SIDE_BITS);
    put(&writer, board_has_woods(board), 1);
    put(&writer, (int)board->biome, BIOME_BITS);
    put(&writer, board->carries, 1);
    put(&writer, board->limit, COST_BITS);
    put(&writer, level_par(level), COST_BITS);
    put_ground(&writer, board);
    put_pieces(&writer, board);
    put_line(&writer, level->title, TITLE_LENGTH_BITS);
    if (*tip)
        put_line(&writer, tip, TIP_LENGTH_BITS);

    const int body_end = (writer.at + DIGIT_BITS - 1) / DIGIT_BITS;
    writer.at = LENGTH_AT * DIGIT_BITS;
    put(&writer, body_end + CHECK_DIGITS, LENGTH_BITS);
    LevelCode code = {LEVEL_CODE_MARK};
    code.text[VERSION_AT] = '0' + LEVEL_CODE_VERSION;
    for (int i = LENGTH_AT; i < body_end; i++)
        code.text[i] = DIGITS[writer.digits[i]];
    make_checksum(code.text + body_end, code.text, (size_t)body_end);
    return code;
}

LevelCode level_code(const Level *level)
{
    char tip[sizeof level->tip];
    plain_line_copy(tip, sizeof tip, level->tip);
    const LevelCode code = write_code(level, tip);
    const bool is_small = level->board.width * level->board.height <= SHORT_CODE_SIDE * SHORT_CODE_SIDE;
    return is_small && strlen(code.text) > SHORT_CODE_LENGTH ? write_code(level, "") : code;
}

/* Reading */

typedef struct {
    const char *digits;
    int at, end;   /* in bits */
    bool is_bad;   /* it has run off the end, or met a number that is out of range */
    bool is_newer; /* it has met a biome or a piece that a later release added */
} BitReader;

/* 0, and the reader is marked bad, unless the number is at most `most`. */
static int take(BitReader *reader, int bits, int most)
{
    int value = 0;
    reader->is_bad |= reader->at + bits > reader->end;
    for (; bits > 0 && !reader->is_bad; bits--, reader->at++) {
        const int digit = (int)(strchr(DIGITS, reader->digits[reader->at / DIGIT_BITS]) - DIGITS);
        value = value << 1 | (digit >> (DIGIT_BITS - 1 - reader->at % DIGIT_BITS) & 1);
    }
    reader->is_bad |= value > most;
    return reader->is_bad ? 0 : value;
}

static int take_any(BitReader *reader, int bits)
{
    return take(reader, bits, (1 << bits) - 1);
}

static int take_kind(BitReader *reader, int bits, int known)
{
    const int kind = take_any(reader, bits);
    reader->is_newer |= kind >= known;
    return kind < known ? kind : 0;
}

static void take_ground(BitReader *reader, Board *board, int materials)
{
    const int most = greatest_number(take_any(reader, HEIGHT_BITS), materials);
    for (int place = 0; place < board->width * board->height; place++) {
        const int index = board_index(board, cell_at_place(board, place));
        int number;
        if (!take_any(reader, 1))
            number = ground_number(board, index - 1, materials);
        else if (!take_any(reader, 1))
            number = ground_number(board, index - board_columns(board), materials);
        else
            number = take(reader, bits_for(most), most);
        set_ground(board, index, number, materials);
    }
}

static void take_pieces(BitReader *reader, Board *board)
{
    const int last_place = board->width * board->height - 1;
    board->piece_count = take(reader, PIECE_COUNT_BITS, BOARD_MAX_PIECES);
    for (Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++) {
        piece->kind = (PieceKind)take_kind(reader, KIND_BITS, PIECE_KIND_COUNT);
        piece->ink = (Ink)take(reader, INK_BITS, (int)piece_types[piece->kind].last_ink);
        piece->cell = cell_at_place(board, take(reader, bits_for(last_place), last_place));
        reader->is_bad |= board_piece_at(board, piece->cell) != piece ||
                          (piece->ink == INK_ANY && piece_types[piece->kind].default_ink != INK_ANY);
    }
}

static void take_line(BitReader *reader, char *line, size_t size, int length_bits)
{
    char raw[LEVEL_LINE_SIZE] = "";
    const int length = take(reader, length_bits, (int)size - 1);
    for (int i = 0; i < length; i++)
        raw[i] = (char)take_any(reader, 8);
    plain_line_copy(line, size, raw);
}

static bool take_level(BitReader *reader, Level *level, Error *error)
{
    Board *board = &level->board;
    board->width = take_any(reader, SIDE_BITS);
    board->height = take_any(reader, SIDE_BITS);
    if (board->width > BOARD_MAX_SIDE || board->height > BOARD_MAX_SIDE)
        return fail(error, "This code is too large: its board is %dx%d, and the limit is %d cells a side",
                    board->width, board->height, BOARD_MAX_SIDE);
    if (board->width == 0 || board->height == 0)
        return fail(error, "This code holds no board");
    const bool has_woods = take_any(reader, 1);
    board->biome = (Biome)take_kind(reader, BIOME_BITS, BIOME_COUNT);
    board->carries = take_any(reader, 1);
    board->limit = take(reader, COST_BITS, MAX_SOLUTION_MOVES);
    level->stated_par = take(reader, COST_BITS, MAX_SOLUTION_MOVES);
    take_ground(reader, board, land_materials(has_woods));
    take_pieces(reader, board);
    take_line(reader, level->title, sizeof level->title, TITLE_LENGTH_BITS);
    if (reader->end - reader->at >= DIGIT_BITS)
        take_line(reader, level->tip, sizeof level->tip, TIP_LENGTH_BITS);
    if (reader->is_newer)
        return fail(error, "This code needs a newer isoterra: it has a new kind of piece or setting");
    if (reader->is_bad || reader->end - reader->at >= DIGIT_BITS)
        return fail(error, "This code is whole, but what it holds is not a level");
    return level_check(level, error) || fail_within(error, "This code's level cannot be played");
}

bool looks_like_code(const char *word)
{
    return strncmp(word, LEVEL_CODE_MARK, VERSION_AT) == 0 && isdigit((unsigned char)word[VERSION_AT]);
}

size_t level_code_stated_length(const char *code)
{
    for (int i = 0; i < BODY_AT; i++)
        if (!code[i] || !strchr(DIGITS, code[i]))
            return 0;
    BitReader reader = {code, .at = LENGTH_AT * DIGIT_BITS, .end = BODY_AT * DIGIT_BITS};
    return (size_t)take_any(&reader, LENGTH_BITS);
}

static bool has_right_checksum(const char *code, size_t length)
{
    if (length < BODY_AT + CHECK_DIGITS)
        return false;
    char check[CHECK_DIGITS];
    make_checksum(check, code, length - CHECK_DIGITS);
    return memcmp(check, code + length - CHECK_DIGITS, CHECK_DIGITS) == 0;
}

static bool check_frame(const char *code, size_t length, Error *error)
{
    if (!looks_like_code(code))
        return fail(error, "This is not a level's code, which starts with %s%d", LEVEL_CODE_MARK,
                    LEVEL_CODE_VERSION);
    if (code[VERSION_AT] > '0' + LEVEL_CODE_VERSION)
        return fail(error, "This code needs a newer isoterra: it is of version %c", code[VERSION_AT]);
    if (length >= LEVEL_CODE_SIZE)
        return fail(error, "This code is too long: no level needs more than %d characters",
                    LEVEL_CODE_SIZE - 1);
    if (strspn(code, DIGITS) < length)
        return fail(error, "This code is mistyped: character %d is not a letter, a digit, - or _",
                    (int)strspn(code, DIGITS) + 1);
    if (length < BODY_AT)
        return fail(error, "This code is cut short: copy all of it");
    const size_t stated = level_code_stated_length(code);
    const bool adds_up = has_right_checksum(code, length);
    if (!adds_up && length < stated && stated < LEVEL_CODE_SIZE)
        return fail(error, "This code is cut short: it has %d of its %d characters. Copy all of it",
                    (int)length, (int)stated);
    return (adds_up && length == stated && code[VERSION_AT] != '0') ||
           fail(error, "This code is mistyped: a character is wrong or extra. Copy it again");
}

bool level_from_code(Level *level, const char *code, Error *error)
{
    const size_t length = strlen(code);
    if (!check_frame(code, length, error))
        return false;
    Level read = {0};
    BitReader reader = {code, .at = BODY_AT * DIGIT_BITS, .end = (int)(length - CHECK_DIGITS) * DIGIT_BITS};
    if (!take_level(&reader, &read, error))
        return false;
    *level = read;
    return true;
}
