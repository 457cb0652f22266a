#include "headwaters/level_text.h"

#include "base/memory.h"
#include "base/text.h"
#include "headwaters/rules/trial.h"
#include "headwaters/sharing/plain_line.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

enum { KIND_LIST_SIZE = 256 };

static const char BLANKS[] = " \t";

const char *const biome_keywords[] = {"meadow", "desert", "highland", "tropics", "autumn", "blossom"};
const char *const ink_keywords[] = {"", "blue", "yellow", "green"};
const char *const material_marks[] = {
    [MATERIAL_NONE] = ".", [MATERIAL_SEA] = "~",  [MATERIAL_EARTH] = "", [MATERIAL_GRAVEL] = "b",
    [MATERIAL_SAND] = "s", [MATERIAL_ROCK] = "r", [MATERIAL_WOOD] = "w"};

/* Commas separate words too, as in "3, 4". */
static char *next_word(char **text)
{
    return text_next_word(text, " \t,");
}

static bool word_is(const char *word, const char *wanted)
{
    return SDL_strcasecmp(word, wanted) == 0;
}

static int find_word(const char *word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (word_is(word, names[i]))
            return i;
    return -1;
}

static bool expect_end(char *rest, Error *error)
{
    const char *word = next_word(&rest);
    return !*word || *word == '#' || fail(error, "did not expect \"%.40s\"", word);
}

static bool parse_rest_of_line(char *out, size_t size, const char *rest, Error *error)
{
    rest += strspn(rest, BLANKS);
    size_t length = strlen(rest);
    while (length > 0 && strchr(BLANKS, rest[length - 1]))
        length--;
    if (length >= size)
        return fail(error, "is too long: the limit is %zu bytes", size - 1);
    snprintf(out, size, "%.*s", (int)length, rest);
    return true;
}

static bool parse_words(char *out, size_t size, const char *rest, Error *error)
{
    if (!parse_rest_of_line(out, size, rest, error))
        return false;
    plain_line_copy(out, size, out);
    return true;
}

static bool parse_cell(Cell *cell, char **rest, Error *error)
{
    int64_t x, y;
    if (!parse_integer(next_word(rest), &x) || !parse_integer(next_word(rest), &y) || x < 0 || y < 0 ||
        x >= BOARD_MAX_SIDE || y >= BOARD_MAX_SIDE)
        return fail(error, "expected a column and a row, each from 0 to %d", BOARD_MAX_SIDE - 1);
    *cell = (Cell){(int)x, (int)y};
    return true;
}

/* "spring, garden, cottage", or as plurals "springs, gardens and cottages". */
static void list_piece_kinds(char *list, size_t size, bool plural)
{
    *list = '\0';
    for (int kind = 0; kind < PIECE_KIND_COUNT; kind++) {
        if (kind > 0)
            SDL_strlcat(list, plural && kind == PIECE_KIND_COUNT - 1 ? " and " : ", ", size);
        SDL_strlcat(list, plural ? piece_types[kind].plural : piece_types[kind].keyword, size);
    }
}

static bool parse_ink(Piece *piece, char **rest, Error *error)
{
    static const char *const choices[] = {"", "blue", "blue or yellow", "blue, yellow or green"};
    const PieceType *type = &piece_types[piece->kind];
    if (type->last_ink == INK_ANY || (*rest)[strspn(*rest, BLANKS)] == '#')
        return true;
    const int ink = find_word(next_word(rest), ink_keywords, (int)type->last_ink + 1);
    if (ink < 0)
        return fail(error, "a %s is %s", type->keyword, choices[type->last_ink]);
    if (ink != INK_ANY)
        piece->ink = (Ink)ink;
    return true;
}

static bool parse_piece(LevelText *parsed, PieceKind kind, char *rest, int line, Error *error)
{
    Board *board = &parsed->level.board;
    if (board->piece_count == BOARD_MAX_PIECES) {
        char kinds[KIND_LIST_SIZE];
        list_piece_kinds(kinds, sizeof kinds, true);
        return fail(error, "too many %s: the limit is %d", kinds, BOARD_MAX_PIECES);
    }
    Piece piece = {.kind = kind, .ink = piece_types[kind].default_ink};
    if (!parse_cell(&piece.cell, &rest, error))
        return false;
    if (board_piece_at(board, piece.cell))
        return fail(error, "something stands on %d, %d already", piece.cell.x, piece.cell.y);
    if (!parse_ink(&piece, &rest, error))
        return false;
    parsed->piece_lines[board->piece_count] = line;
    board->pieces[board->piece_count++] = piece;
    return expect_end(rest, error);
}

static bool parse_move(LevelText *parsed, int change, char *rest, int line, Error *error)
{
    Level *level = &parsed->level;
    if (level->par == MAX_SOLUTION_MOVES)
        return fail(error, "the solution is too long: the limit is %d blocks", MAX_SOLUTION_MOVES);
    parsed->move_lines[level->par] = line;
    Move *move = &level->solution[level->par++];
    move->change = change;
    return parse_cell(&move->cell, &rest, error) && expect_end(rest, error);
}

static bool parse_biome(Biome *biome, char *rest, Error *error)
{
    const int found = find_word(next_word(&rest), biome_keywords, BIOME_COUNT);
    if (found < 0)
        return fail(error, "the biome is meadow, desert, highland, tropics, autumn or blossom");
    *biome = (Biome)found;
    return expect_end(rest, error);
}

static bool parse_step(double *step, char *rest, Error *error)
{
    if (!parse_number(next_word(&rest), step) || *step <= 0)
        return fail(error, "the step is a number above 0");
    return expect_end(rest, error);
}

static bool parse_hint(Level *level, const char *rest, Error *error)
{
    for (int i = 0; i < MAX_HINTS; i++)
        if (!*level->hints[i])
            return parse_words(level->hints[i], sizeof level->hints[i], rest, error);
    return fail(error, "too many hints: the limit is %d", MAX_HINTS);
}

static bool parse_cost(int *cost, const char *name, char *rest, Error *error)
{
    int64_t blocks;
    if (!parse_integer(next_word(&rest), &blocks) || blocks < 1 || blocks > MAX_SOLUTION_MOVES)
        return fail(error, "the %s is a number of blocks from 1 to %d", name, MAX_SOLUTION_MOVES);
    *cost = (int)blocks;
    return expect_end(rest, error);
}

/* "4", "4r", "4s", "4b", "~" or ".". */
static bool parse_ground(const char *word, int8_t *height, uint8_t *material, Error *error)
{
    const size_t digits = strspn(word, "0123456789");
    const int found = find_word(word + digits, material_marks, COUNT_OF(material_marks));
    const int blocks = digits <= 2 ? SDL_atoi(word) : INT8_MAX;
    if (found < 0 || (digits > 0) != (found >= MATERIAL_EARTH) || blocks > BOARD_MAX_BLOCKS)
        return fail(error, "\"%.40s\" is not a height from 0 to %d, alone or before r, w, s or b, nor ~ or .",
                    word, BOARD_MAX_BLOCKS);
    *height = (int8_t)blocks;
    *material = (uint8_t)found;
    return true;
}

static bool parse_row(Board *board, char *rest, Error *error)
{
    int8_t heights[BOARD_MAX_SIDE];
    uint8_t materials[BOARD_MAX_SIDE];
    int width = 0;
    for (const char *word; *(word = next_word(&rest)) && *word != '#'; width++) {
        if (width == BOARD_MAX_SIDE || board->height == BOARD_MAX_SIDE)
            return fail(error, "the limit is %d cells a side", BOARD_MAX_SIDE);
        if (!parse_ground(word, &heights[width], &materials[width], error))
            return false;
    }
    if (width == 0)
        return fail(error, "this row has no cells");
    if (board->height > 0 && width != board->width)
        return fail(error, "this row has %d cells, and the first has %d", width, board->width);
    board->width = width;
    const int first = board_index(board, (Cell){0, board->height++});
    memcpy(&board->blocks.at[first], heights, (size_t)width);
    memcpy(&board->materials[first], materials, (size_t)width);
    return true;
}

static bool parse_line(LevelText *parsed, const char *keyword, char *rest, int line, Error *error)
{
    Level *level = &parsed->level;
    for (PieceKind kind = 0; kind < PIECE_KIND_COUNT; kind++)
        if (word_is(keyword, piece_types[kind].keyword))
            return parse_piece(parsed, kind, rest, line, error);
    if (word_is(keyword, "dig") || word_is(keyword, "build"))
        return parse_move(parsed, word_is(keyword, "dig") ? -1 : 1, rest, line, error);
    if (word_is(keyword, "title"))
        return parse_words(level->title, sizeof level->title, rest, error);
    if (word_is(keyword, "tip"))
        return parse_words(level->tip, sizeof level->tip, rest, error);
    if (word_is(keyword, "hint"))
        return parse_hint(level, rest, error);
    if (word_is(keyword, "row"))
        return parse_row(&level->board, rest, error);
    if (word_is(keyword, "limit"))
        return parse_cost(&level->board.limit, "limit", rest, error);
    if (word_is(keyword, "par"))
        return parse_cost(&level->stated_par, "par", rest, error);
    if (word_is(keyword, "carry")) {
        level->board.carries = true;
        return expect_end(rest, error);
    }
    if (word_is(keyword, "map"))
        return parse_rest_of_line(parsed->map, sizeof parsed->map, rest, error);
    if (word_is(keyword, "biome"))
        return parse_biome(&level->board.biome, rest, error);
    if (word_is(keyword, "step"))
        return parse_step(&parsed->step, rest, error);

    char kinds[KIND_LIST_SIZE];
    list_piece_kinds(kinds, sizeof kinds, false);
    return fail(
        error,
        "\"%.40s\" is not title, tip, hint, row, map, step, biome, carry, limit, par, %s, dig or build",
        keyword, kinds);
}

static bool parse_signature(const char *keyword, char *rest, Error *error)
{
    int64_t version;
    if (!word_is(keyword, LEVEL_SIGNATURE) || !parse_integer(next_word(&rest), &version) || version < 1)
        return fail(error, "a level starts with \"%s %d\"", LEVEL_SIGNATURE, LEVEL_VERSION);
    return version <= LEVEL_VERSION || fail(error, "this level needs a newer isoterra");
}

/* A level that has no text has no lines, and gives 0. */
static bool fail_at(int line, Error *error)
{
    if (line == 0)
        return false;
    char place[32];
    snprintf(place, sizeof place, "line %d", line);
    return fail_within(error, place);
}

bool text_is_level(const char *text)
{
    for (text += strspn(text, " \t\r\n"); *text == '#'; text += strspn(text, " \t\r\n"))
        text += strcspn(text, "\r\n");
    return SDL_strncasecmp(text, LEVEL_SIGNATURE, strlen(LEVEL_SIGNATURE)) == 0;
}

bool level_text_parse(LevelText *parsed, char *text, Error *error)
{
    memset(parsed, 0, sizeof *parsed);
    bool begun = false;
    char *rest;
    for (int line = 1; (rest = text_next_line(&text)); line++) {
        const char *keyword = next_word(&rest);
        if (!*keyword || *keyword == '#')
            continue;
        if (!(begun ? parse_line(parsed, keyword, rest, line, error) : parse_signature(keyword, rest, error)))
            return fail_at(line, error);
        begun = true;
    }
    if (parsed->level.board.height > 0 && *parsed->map)
        return fail(error, "has both rows and a map line: keep one");
    return begun || fail(error, "is empty");
}

static bool check_ground(const Board *board, Cell cell, Error *error)
{
    if (!board_holds(board, cell))
        return fail(error, "%d, %d is outside the %dx%d map", cell.x, cell.y, board->width, board->height);
    return board_is_land(board, board_index(board, cell)) ||
           fail(error, "the map has no ground at %d, %d", cell.x, cell.y);
}

static bool check_solution(const LevelText *parsed, Error *error)
{
    const Board *board = &parsed->level.board;
    Blocks blocks = board->blocks;
    for (int i = 0; i < parsed->level.par; i++) {
        const Move move = parsed->level.solution[i];
        if (!check_ground(board, move.cell, error))
            return fail_at(parsed->move_lines[i], error);
        const char *refusal = move_refusal(board, &blocks, move);
        int8_t *height = &blocks.at[board_index(board, move.cell)];
        *height = (int8_t)(*height + move.change);
        if (refusal || earth_moved(board, &blocks) != i + 1) {
            error_set(error, "%s", refusal ? refusal : "this takes back an earlier move");
            return fail_at(parsed->move_lines[i], error);
        }
    }
    return blocks_in_hand(board, &blocks) == 0 ||
           fail(error, "its solution must build as many blocks as it digs");
}

static bool check_pieces(const Board *board, Error *error)
{
    int counts[PIECE_KIND_COUNT] = {0};
    bool has_spring = false, has_goal = false, has_gate = false;
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++) {
        counts[piece->kind]++;
        has_spring |= piece_pours(piece);
        has_goal |= piece_types[piece->kind].is_goal;
        has_gate |= piece_is_gate(piece);
    }
    if (!has_spring || !has_goal)
        return fail(error, "has no %s", has_spring ? "garden or paddy" : "spring");
    if (counts[PIECE_WELL] % 2 != 0)
        return fail(error, "its last well has no partner: wells come in pairs");
    if (counts[PIECE_WHEEL] > 1)
        return fail(error, "has %d wheels: the limit is 1", counts[PIECE_WHEEL]);
    return has_gate == (counts[PIECE_WHEEL] == 1) ||
           fail(error, "has %s",
                has_gate ? "a gate, but no wheel to move it" : "a wheel, but no gate for it to move");
}

static bool check_stated_par(const Level *level, Error *error)
{
    const int limit = level->board.limit;
    return limit == 0 || level_par(level) <= limit ||
           fail(error, "has a par of %d, which its limit of %d does not allow", level_par(level), limit);
}

bool level_text_check(const LevelText *parsed, Error *error)
{
    const Board *board = &parsed->level.board;
    for (int i = 0; i < board->piece_count; i++)
        if (!check_ground(board, board->pieces[i].cell, error))
            return fail_at(parsed->piece_lines[i], error);
    return check_pieces(board, error) && check_solution(parsed, error) &&
           check_stated_par(&parsed->level, error);
}

bool level_check(const Level *level, Error *error)
{
    return level_text_check(&(LevelText){.level = *level}, error);
}

bool level_solution_wins(const Level *level)
{
    if (level->par == 0)
        return true;
    Trial *trial = allocate(1, sizeof *trial);
    const Blocks solved = level_solved_blocks(level);
    const bool wins = trial_run(trial, &level->board, &solved);
    free(trial);
    return wins;
}

bool level_from_text(Level *level, const char *text, Error *error)
{
    char *copy = copy_string(text);
    LevelText parsed;
    const bool ok = level_text_parse(&parsed, copy, error) &&
                    (parsed.level.board.height > 0 || fail(error, "has no rows of ground")) &&
                    level_text_check(&parsed, error);
    free(copy);
    if (ok)
        *level = parsed.level;
    return ok;
}
