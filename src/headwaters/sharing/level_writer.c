#include "headwaters/sharing/level_writer.h"

#include "base/memory.h"
#include "headwaters/level_text.h"
#include "headwaters/sharing/plain_line.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <string.h>

static void append_line(Text *text, const char *keyword, const char *line)
{
    char plain[LEVEL_LINE_SIZE];
    plain_line_copy(plain, sizeof plain, line);
    if (*plain)
        text_append(text, "%s %s\n", keyword, plain);
}

static void append_rows(Text *text, const Board *board)
{
    for (int y = 0; y < board->height; y++) {
        text_append(text, "row");
        for (int x = 0; x < board->width; x++) {
            const int index = board_index(board, (Cell){x, y});
            const char *mark = material_marks[board->materials[index]];
            if (board_is_land(board, index))
                text_append(text, " %2d%s", board->blocks.at[index], mark);
            else
                text_append(text, "  %s", mark);
            const bool has_letter = board_is_land(board, index) && *mark;
            text_append(text, "%s", x == board->width - 1 ? "\n" : has_letter ? "" : " ");
        }
    }
}

void level_text_append(Text *text, const Level *level)
{
    const Board *board = &level->board;
    text_append(text, "%s %d\n", LEVEL_SIGNATURE, LEVEL_VERSION);
    append_line(text, "title", level->title);
    append_line(text, "tip", level->tip);
    for (int i = 0; i < MAX_HINTS; i++)
        append_line(text, "hint", level->hints[i]);
    text_append(text, "biome %s\n%s", biome_keywords[board->biome], board->carries ? "carry\n" : "");
    if (board->limit > 0)
        text_append(text, "limit %d\n", board->limit);
    if (level->par == 0 && level->stated_par > 0)
        text_append(text, "par %d\n", level->stated_par);
    text_append(text, "\n");
    append_rows(text, board);
    text_append(text, "\n");
    for (const Piece *piece = board->pieces; piece < board->pieces + board->piece_count; piece++)
        text_append(text, "%s %d %d%s%s\n", piece_types[piece->kind].keyword, piece->cell.x, piece->cell.y,
                    piece->ink == INK_ANY ? "" : " ", ink_keywords[piece->ink]);
    for (const Move *move = level->solution; move < level->solution + level->par; move++)
        text_append(text, "%s%s %d %d\n", move == level->solution ? "\n" : "",
                    move->change < 0 ? "dig" : "build", move->cell.x, move->cell.y);
}

/* Windows keeps these for its devices, whatever the ending. */
static bool names_device(const char *stem)
{
    static const char *const devices[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    for (int i = 0; i < COUNT_OF(devices); i++)
        if (strncmp(stem, devices[i], 3) == 0)
            return !stem[3] || (SDL_isdigit(stem[3]) && !stem[4]);
    return false;
}

void level_file_stem(char stem[LEVEL_STEM_SIZE], const Level *level)
{
    char title[LEVEL_STEM_SIZE];
    plain_line_copy(title, sizeof title, level->title);
    size_t length = 0;
    for (const char *at = title; *at; at++) {
        const int byte = (unsigned char)*at;
        if (byte >= 0x80)
            stem[length++] = *at;
        else if (SDL_isalnum(byte))
            stem[length++] = (char)SDL_tolower(byte);
        else if (byte != '\'' && length > 0 && stem[length - 1] != '-')
            stem[length++] = '-';
    }
    stem[length > 0 && stem[length - 1] == '-' ? length - 1 : length] = '\0';
    if (!*stem || names_device(stem))
        snprintf(stem, LEVEL_STEM_SIZE, "level");
}
