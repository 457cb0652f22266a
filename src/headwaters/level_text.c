#include "headwaters/level_text.h"

#include "base/memory.h"
#include "base/text.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

static const char SIGNATURE[] = "isoterra-level";
static const char BLANKS[] = " \t";

/* Cuts the next word off `*text`; it is empty at the line's end. Commas part words too, as in "3, 4". */
static char *next_word(char **text)
{
    char *word = *text + strspn(*text, " \t,");
    *text = word + strcspn(word, " \t,");
    if (**text)
        *(*text)++ = '\0';
    return word;
}

static bool is(const char *word, const char *wanted)
{
    return SDL_strcasecmp(word, wanted) == 0;
}

static int find(const char *word, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (is(word, names[i]))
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

static bool parse_cell(Cell *cell, char **rest, Error *error)
{
    int64_t x, y;
    if (!parse_integer(next_word(rest), &x) || !parse_integer(next_word(rest), &y) || x < 0 || y < 0 ||
        x >= BOARD_MAX_SIDE || y >= BOARD_MAX_SIDE)
        return fail(error, "expected a column and a row, each from 0 to %d", BOARD_MAX_SIDE - 1);
    *cell = (Cell){(int)x, (int)y};
    return true;
}

static bool parse_site(LevelText *parsed, SiteKind kind, char *rest, int line, Error *error)
{
    static const char *const inks[] = {"", "blue", "yellow", "green"};
    Board *board = &parsed->level.board;
    Site site = {.kind = kind};
    if (board->site_count == BOARD_MAX_SITES)
        return fail(error, "too many springs, gardens and cottages: the limit is %d", BOARD_MAX_SITES);
    if (!parse_cell(&site.cell, &rest, error))
        return false;
    if (board_site_at(board, site.cell))
        return fail(error, "something stands on %d, %d already", site.cell.x, site.cell.y);

    if (kind != SITE_COTTAGE && rest[strspn(rest, BLANKS)] != '#') {
        const int ink = find(next_word(&rest), inks, kind == SITE_GARDEN ? COUNT_OF(inks) : INK_GREEN);
        if (ink < 0)
            return fail(error, kind == SITE_GARDEN ? "a garden is blue, yellow or green"
                                                   : "a spring is blue or yellow");
        site.ink = (Ink)ink;
    }
    if (kind == SITE_SPRING && site.ink == INK_ANY)
        site.ink = INK_BLUE;
    parsed->site_lines[board->site_count] = line;
    board->sites[board->site_count++] = site;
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
    static const char *const names[BIOME_COUNT] = {"meadow", "desert", "highland", "tropics"};
    const int found = find(next_word(&rest), names, BIOME_COUNT);
    if (found < 0)
        return fail(error, "the biome is meadow, desert, highland or tropics");
    *biome = (Biome)found;
    return expect_end(rest, error);
}

static bool parse_line(LevelText *parsed, const char *keyword, char *rest, int line, Error *error)
{
    static const char *const sites[] = {
        [SITE_SPRING] = "spring", [SITE_GARDEN] = "garden", [SITE_COTTAGE] = "cottage"};
    Level *level = &parsed->level;
    const int site = find(keyword, sites, COUNT_OF(sites));
    if (site >= 0)
        return parse_site(parsed, (SiteKind)site, rest, line, error);
    if (is(keyword, "dig") || is(keyword, "build"))
        return parse_move(parsed, is(keyword, "dig") ? -1 : 1, rest, line, error);
    if (is(keyword, "title"))
        return parse_rest_of_line(level->title, sizeof level->title, rest, error);
    if (is(keyword, "tip"))
        return parse_rest_of_line(level->tip, sizeof level->tip, rest, error);
    if (is(keyword, "map"))
        return parse_rest_of_line(parsed->map, sizeof parsed->map, rest, error);
    if (is(keyword, "biome"))
        return parse_biome(&level->board.biome, rest, error);
    if (!is(keyword, "step"))
        return fail(error,
                    "\"%.40s\" is not title, tip, map, step, biome, spring, garden, cottage, dig or build",
                    keyword);
    if (!parse_number(next_word(&rest), &parsed->step) || parsed->step <= 0)
        return fail(error, "the step is a number above 0");
    return expect_end(rest, error);
}

static bool parse_signature(const char *keyword, char *rest, Error *error)
{
    int64_t version;
    if (!is(keyword, SIGNATURE) || !parse_integer(next_word(&rest), &version) || version < 1)
        return fail(error, "a level starts with \"%s %d\"", SIGNATURE, LEVEL_VERSION);
    return version <= LEVEL_VERSION || fail(error, "this level needs a newer isoterra");
}

static bool fail_at(int line, Error *error)
{
    char place[32];
    snprintf(place, sizeof place, "line %d", line);
    return fail_within(error, place);
}

bool text_is_level(const char *text)
{
    for (text += strspn(text, " \t\r\n"); *text == '#'; text += strspn(text, " \t\r\n"))
        text += strcspn(text, "\r\n");
    return SDL_strncasecmp(text, SIGNATURE, strlen(SIGNATURE)) == 0;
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
    return true;
}

bool level_text_check(const LevelText *parsed, Error *error)
{
    const Board *board = &parsed->level.board;
    bool has[SITE_COTTAGE + 1] = {0};
    for (int i = 0; i < board->site_count; i++) {
        if (!check_ground(board, board->sites[i].cell, error))
            return fail_at(parsed->site_lines[i], error);
        has[board->sites[i].kind] = true;
    }
    if (!has[SITE_SPRING] || !has[SITE_GARDEN])
        return fail(error, "has no %s line", has[SITE_SPRING] ? "garden" : "spring");
    return check_solution(parsed, error);
}
