/* Numbers the board's cells with the height of their ground, and names the one under the cursor. */
#include "headwaters/hud/hud.h"

#include <cglm/struct/vec2.h>
#include <stdio.h>
#include <stdlib.h>

static const float SMALLEST_NUMERAL = 10, LARGEST_NUMERAL = 16;
static const float CROWDED_CELL = 14; /* cells smaller than this are not all numbered */

/* Finds a place on the cell's top that no bank in front of it hides: the middle, or else farther back. */
static bool find_place_in_view(const Ui *ui, Cell cell, vec2s *place)
{
    const BoardView *view = &headwaters_of(ui->game)->shown;
    const BoardProjection *projection = board_last_projection(ui->renderer);
    const float scale = ui->canvas->scale, step = 0.1F * board_cell_size(ui);
    *place = ui_cell_point(ui, cell);
    if (!rect_holds((Rect){0, 0, ui->width, ui->height}, *place))
        return false;
    for (int tries = 0; tries < 3; tries++) {
        const vec2s foot = {{place->x * scale, (place->y + step) * scale}};
        Cell seen;
        if (board_pick(view, projection, foot, &seen) && cell_equal(seen, cell))
            return true;
        place->y -= step;
    }
    return false;
}

/* A shut gate counts as ground. */
static int height_at(const Play *play, int index)
{
    return play->water.ground[index] / WATER_BLOCK;
}

/* Deep in the woods and crags, numerals would only be clutter. */
static bool bears_on_play(const BoardView *view, int index)
{
    const Board *board = view->board;
    for (int way = 0; way < 4; way++)
        if (cell_is_workable(board, board_neighbour(board, index, way)))
            return true;
    return board_view_depth(view, index) > 0 || cell_is_workable(board, index) || !board_has_woods(board);
}

static bool is_numbered(const Ui *ui, Cell cell)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    const Cell from = state->has_cursor ? state->cursor : (Cell){0, 0};
    const int dx = abs(cell.x - from.x), dy = abs(cell.y - from.y), index = board_index(board, cell);
    const int stride = (int)ceilf(CROWDED_CELL / max_float(board_cell_size(ui), 1));
    if (!board_is_land(board, index) || dx % stride != 0 || dy % stride != 0)
        return false;
    return (state->numbers_every_cell && bears_on_play(&state->shown, index)) || (dx <= 1 && dy <= 1) ||
           board_piece_at(board, cell);
}

/* Its heights when open and when shut, with the present one in bold. */
static void draw_gate_numerals(const Ui *ui, vec2s place, float size, int open, int now, Rgba colour)
{
    canvas_box(ui->canvas, rect_around(place, 2.4F * size, 1.2F * size), size, colour);
    for (int shut = 0; shut < 2; shut++) {
        const int height = open + shut * GATE_BLOCKS;
        const TextStyle style = ui_style(size, with_alpha(UI_TEXT, height == now ? 1 : 0.55F), ALIGN_CENTRE);
        (height == now ? ui_print_bold : ui_print)(ui, place.x + ((float)shut - 0.5F) * 1.2F * size, place.y,
                                                   style, "%d", height);
    }
    ui_print(ui, place.x, place.y, ui_style(size, with_alpha(UI_TEXT, 0.55F), ALIGN_CENTRE), "/");
}

static void draw_numeral(const Ui *ui, Cell cell)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    const int index = board_index(board, cell), height = height_at(&state->play, index);
    const bool is_pointed = state->has_cursor && cell_equal(cell, state->cursor);
    vec2s place;
    /* A piece shows where its cell is, even if that is hidden. */
    if (!find_place_in_view(ui, cell, &place) && !is_pointed && !board_piece_at(board, cell))
        return;
    const float size = clamp_float(0.38F * board_cell_size(ui), SMALLEST_NUMERAL, LARGEST_NUMERAL);
    const bool is_level =
        state->has_cursor && height == height_at(&state->play, board_index(board, state->cursor));
    const Piece *piece = board_piece_at(board, cell);
    if (piece)
        place = glms_vec2_muladds((vec2s){{-0.3F, 0.12F}}, board_cell_size(ui), place);
    if (piece && piece_is_gate(piece)) {
        draw_gate_numerals(ui, place, size, board->blocks.at[index], height, is_level ? UI_GOLD : UI_CARD);
        return;
    }

    TextStyle style = ui_style(size, UI_TEXT, ALIGN_CENTRE);
    if (is_level || piece) {
        canvas_disc(ui->canvas, place, (height > 9 ? 0.72F : 0.6F) * size, is_level ? UI_GOLD : UI_CARD);
    } else if (board_view_depth(&state->shown, index) > 0) {
        canvas_disc(ui->canvas, place, 0.58F * size, (Rgba){20, 60, 130, 150});
        style.colour = UI_WHITE;
    } else {
        canvas_disc(ui->canvas, place, 0.58F * size, with_alpha(UI_SOLID, 0.8F));
    }
    ui_print(ui, place.x, place.y, style, "%d", height);
}

void heights_draw(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    if (!state->numbers_every_cell && (!state->has_cursor || state->kind == BOARD_FREE_PLAY))
        return;
    for (int y = 0; y < board->height; y++)
        for (int x = 0; x < board->width; x++)
            if (is_numbered(ui, (Cell){x, y}))
                draw_numeral(ui, (Cell){x, y});
    canvas_flush(ui->canvas);
}

typedef struct {
    const char *name, *remark;
} GroundWords;

static GroundWords words_for_ground(const Play *play, Cell cell)
{
    const Board *board = &play->level.board;
    const int index = board_index(board, cell);
    const Piece *piece = board_piece_at(board, cell);
    if (piece && piece_is_gate(piece))
        return (GroundWords){"gate", gate_is_shut(water_view(&play->water), board, piece)
                                         ? ", and 2 lower when open"
                                         : ", and 2 higher when shut"};
    if (piece)
        return (GroundWords){piece_types[piece->kind].keyword, ""};
    if (board->materials[index] == MATERIAL_ROCK)
        return (GroundWords){"rock", ": cannot be dug or built on"};
    if (board->materials[index] == MATERIAL_WOOD)
        return (GroundWords){"woods", ": cannot be dug or built on"};
    if (board->materials[index] != MATERIAL_SAND)
        return (GroundWords){"earth", ": can be dug"};
    const bool is_sealed = play->blocks.at[index] > board->blocks.at[index];
    return is_sealed ? (GroundWords){"earth", ", over sand"}
                     : (GroundWords){"sand", ": drinks water, and can be dug"};
}

void readout_draw(const Ui *ui, float left, float y)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    const int index = board_index(board, state->cursor), height = height_at(&state->play, index);
    if (!state->shown.has_cursor || !board_is_land(board, index))
        return;
    const GroundWords words = words_for_ground(&state->play, state->cursor);
    const float depth = board_view_depth(&state->shown, index);
    char text[80];
    if (depth > 0)
        snprintf(text, sizeof text, "%s %d high%s. Water up to %.1f", words.name, height, words.remark,
                 (float)height + max_float(depth, 0.05F));
    else
        snprintf(text, sizeof text, "%s %d high%s", words.name, height, words.remark);
    text[0] = (char)SDL_toupper(text[0]);
    const float width = canvas_measure(ui->canvas, ui_style(14, UI_TEXT, ALIGN_LEFT), text).x;
    ui_badge(ui, (vec2s){{left + 7 + width / 2, y}}, ICON_NONE, text, UI_TEXT);
}
