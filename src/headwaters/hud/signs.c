/* The small bubbles over the board: what each piece lacks or is about to get, and where the hint points. */
#include "headwaters/hud/hud.h"

#include <cglm/struct/vec2.h>
#include <stdio.h>

static const Rgba INK_COLOURS[] = {[INK_ANY] = {31, 165, 230, 255},
                                   [INK_BLUE] = {31, 132, 230, 255},
                                   [INK_YELLOW] = {244, 180, 0, 255},
                                   [INK_GREEN] = {38, 160, 84, 255}};

static vec2s moved(vec2s point, float x, float y)
{
    return (vec2s){{point.x + x, point.y + y}};
}

void ink_drop_draw(const Ui *ui, vec2s centre, float size, Ink ink, float alpha)
{
    /* Where there are inks, a plain blue drop must mean blue. */
    if (ink == INK_ANY && headwaters_of(ui->game)->play.water.dyed)
        ui_icon(ui, ICON_WATER, centre, size, with_alpha(UI_TEXT, alpha));
    else
        ui_icon(ui, ICON_DROP, centre, size, with_alpha(INK_COLOURS[ink], alpha));
    const vec2s belly = moved(centre, 0, 0.1F * size);
    if (ink == INK_GREEN)
        canvas_frame(ui->canvas, rect_around(belly, 0.36F * size, 0.36F * size), size, 0.08F * size,
                     with_alpha(UI_WHITE, alpha));
    static const vec2s dots[] = {{{0, -0.13F}}, {{-0.11F, 0.07F}}, {{0.11F, 0.07F}}};
    for (int i = 0; i < 3 && ink == INK_YELLOW; i++)
        canvas_disc(ui->canvas, glms_vec2_muladds(dots[i], size, belly), 0.06F * size,
                    with_alpha(UI_TEXT, alpha));
}

typedef struct {
    vec2s centre;
    float radius;
    float alpha;
} Bubble;

/* Its tail points at the cell, from `lift` cells above. */
static Bubble bubble_over(const Ui *ui, Cell cell, float lift)
{
    const float radius = clamp_float(0.32F * board_cell_size(ui), 9.5F, 14);
    return (Bubble){moved(ui_cell_point(ui, cell), 0, -lift * board_cell_size(ui) - 1.3F * radius), radius,
                    1};
}

static Rect draw_bubble(const Ui *ui, Bubble bubble, float width, Rgba colour)
{
    const float radius = bubble.radius;
    const Rect body = rect_around(bubble.centre, width, 2 * radius);
    colour = with_alpha(colour, bubble.alpha);
    canvas_raised_box(ui->canvas, body, radius, 0.3F * radius, colour);
    const vec2s tip = moved(bubble.centre, 0, 1.22F * radius);
    for (int side = -1; side <= 1; side += 2)
        canvas_line(ui->canvas, moved(tip, 0.26F * radius * (float)side, -0.4F * radius), tip, 0.3F * radius,
                    colour);
    return body;
}

/* `size` is its height, and below 0 turns it over. */
static void draw_arrow_up(const Ui *ui, vec2s centre, float size, Rgba colour)
{
    const vec2s tip = moved(centre, 0, -size / 2);
    for (int side = -1; side <= 1; side++)
        canvas_line(ui->canvas, tip, moved(tip, 0.32F * size * (float)side, side ? 0.36F * size : size),
                    0.17F * fabsf(size), colour);
}

void flap_mark_draw(const Ui *ui, vec2s centre, float size, Rgba colour)
{
    draw_arrow_up(ui, moved(centre, -0.3F * size, 0), size, colour);
    draw_arrow_up(ui, moved(centre, 0.3F * size, 0), -size, colour);
}

static void draw_too_low(const Ui *ui, Bubble bubble, const Piece *piece)
{
    const int waterline = piece_waterline(&headwaters_of(ui->game)->play.level.board, piece);
    const float radius = bubble.radius, drop = piece->ink == INK_ANY ? 0 : 1.1F * radius;
    const float width = (waterline > 9 ? 3.4F : 2.7F) * radius + drop;
    const Rect body = draw_bubble(ui, bubble, width, UI_SOLID);
    const vec2s first = {{body.x + 0.85F * radius, bubble.centre.y}};
    if (drop > 0)
        ink_drop_draw(ui, first, 1.5F * radius, piece->ink, bubble.alpha);
    draw_arrow_up(ui, moved(first, drop, 0), 0.95F * radius, with_alpha(UI_WATER, bubble.alpha));
    ui_print_bold(ui, first.x + drop + 0.55F * radius, first.y,
                  ui_style(1.2F * radius, with_alpha(UI_TEXT, bubble.alpha), ALIGN_LEFT), "%d", waterline);
}

static bool wants_higher_water(Trouble trouble)
{
    return trouble == TROUBLE_TOO_LOW || trouble == TROUBLE_SHALLOW;
}

static void draw_trouble(const Ui *ui, Bubble bubble, const Piece *piece, Trouble trouble)
{
    if (wants_higher_water(trouble)) {
        draw_too_low(ui, bubble, piece);
        return;
    }
    const Rect body = draw_bubble(ui, bubble, 2 * bubble.radius, UI_SOLID);
    const Rgba red = with_alpha(UI_BAD, bubble.alpha);
    if (trouble == TROUBLE_FLOODED)
        ui_icon(ui, ICON_HOME, bubble.centre, 1.3F * bubble.radius, red);
    else if (trouble == TROUBLE_FLAPPING)
        flap_mark_draw(ui, bubble.centre, bubble.radius, red);
    else
        ink_drop_draw(ui, bubble.centre, 1.6F * bubble.radius, piece->ink, bubble.alpha);
    if (trouble != TROUBLE_DRY)
        canvas_frame(ui->canvas, body, bubble.radius, 0.16F * bubble.radius, red);
}

/* A tick for a trouble that is about to end, or an exclamation mark for one that is about to begin. */
static void draw_change(const Ui *ui, Bubble bubble, bool is_good)
{
    const float radius = bubble.radius;
    const Rgba white = with_alpha(UI_WHITE, bubble.alpha);
    const Rect body = draw_bubble(ui, bubble, 2 * radius, is_good ? UI_WATER : UI_BAD);
    canvas_frame(ui->canvas, body, radius, 0.1F * radius, white);
    if (is_good) {
        const vec2s heel = moved(bubble.centre, -0.12F * radius, 0.33F * radius);
        canvas_line(ui->canvas, heel, moved(heel, -0.3F * radius, -0.3F * radius), 0.25F * radius, white);
        canvas_line(ui->canvas, heel, moved(heel, 0.56F * radius, -0.66F * radius), 0.25F * radius, white);
    } else {
        canvas_line(ui->canvas, moved(bubble.centre, 0, -0.45F * radius),
                    moved(bubble.centre, 0, 0.08F * radius), 0.26F * radius, white);
        canvas_disc(ui->canvas, moved(bubble.centre, 0, 0.47F * radius), 0.15F * radius, white);
    }
}

static Bubble bubble_of(const Ui *ui, const Piece *piece)
{
    const Headwaters *state = headwaters_of(ui->game);
    Bubble bubble = bubble_over(ui, piece->cell, piece_types[piece->kind].is_goal ? 0.3F : 0.5F);
    /* It takes no clicks, and fades while the cursor is on the ground behind it. */
    if (state->has_cursor && !cell_equal(state->cursor, piece->cell) &&
        glms_vec2_distance(ui_cell_point(ui, state->cursor), bubble.centre) < 1.4F * bubble.radius)
        bubble.alpha = 0.55F;
    return bubble;
}

static void draw_sign(const Ui *ui, int index)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Piece *piece = &state->play.level.board.pieces[index];
    const Trouble now = state->play.troubles[index], expected = expected_trouble(state, index);
    if ((now == TROUBLE_NONE) != (expected == TROUBLE_NONE))
        draw_change(ui, bubble_of(ui, piece), expected == TROUBLE_NONE);
    else if (expected != TROUBLE_NONE)
        draw_trouble(ui, bubble_of(ui, piece), piece, expected);
}

static void draw_words(const Ui *ui, const Piece *piece)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    const PieceType *type = &piece_types[piece->kind];
    const int index = (int)(piece - board->pieces);
    const Trouble now = state->play.troubles[index], expected = expected_trouble(state, index);
    const WaterView water = water_view(&state->play.water);
    char text[64];
    if ((now == TROUBLE_NONE) != (expected == TROUBLE_NONE))
        snprintf(text, sizeof text, "Will %s", expected == TROUBLE_NONE ? type->recovers : type->suffers);
    else if (expected == TROUBLE_NONE && type->describe)
        snprintf(text, sizeof text, "%s", type->describe(&water, board, piece));
    else if (wants_higher_water(expected))
        snprintf(text, sizeof text, "%s: it must reach height %d", type->complaint(piece, expected),
                 piece_waterline(board, piece));
    else
        snprintf(text, sizeof text, "%s",
                 expected == TROUBLE_NONE ? type->content : type->complaint(piece, expected));
    text[0] = (char)SDL_toupper(text[0]);

    const Bubble bubble = bubble_of(ui, piece);
    const float half = canvas_measure(ui->canvas, ui_style(14, UI_TEXT, ALIGN_LEFT), text).x / 2 + UI_MARGIN;
    const vec2s centre = {{clamp_float(bubble.centre.x, half, ui->width - half),
                           max_float(bubble.centre.y - bubble.radius - 16, UI_MARGIN)}};
    canvas_flush(ui->canvas);
    ui_badge(ui, centre, ICON_NONE, text, UI_TEXT);
}

/* A click on it is a click on the block that it marks. */
static void draw_hint(const Ui *ui, BlockMark hint)
{
    const char *text = hint.change < 0 ? "Dig here" : "Build here";
    const TextStyle style = ui_style(14, UI_INK, ALIGN_CENTRE);
    Bubble bubble = bubble_over(ui, hint.cell, 0.25F);
    bubble.centre.y -= 13 - bubble.radius;
    bubble.radius = 13;
    const float width = canvas_measure(ui->canvas, style, text).x + 22;
    ui_hotspot(ui, (Hotspot){.kind = HOTSPOT_CELL,
                             .rect = rect_around(bubble.centre, width, 2.6F * bubble.radius),
                             .command = {.x = hint.cell.x, .y = hint.cell.y}});
    bubble.centre.y -= 2 + 2 * sinf(4 * headwaters_of(ui->game)->shown.seconds);
    canvas_flush(ui->canvas);
    draw_bubble(ui, bubble, width, UI_ACCENT);
    ui_print_bold(ui, bubble.centre.x, bubble.centre.y, style, "%s", text);
}

void signs_draw(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    for (int i = 0; i < board->piece_count; i++)
        draw_sign(ui, i);
    if (state->shown.hint.change != 0)
        draw_hint(ui, state->shown.hint);
    const Piece *pointed = state->has_cursor ? board_piece_at(board, state->cursor) : NULL;
    if (pointed && (piece_types[pointed->kind].trouble || piece_types[pointed->kind].describe))
        draw_words(ui, pointed);
}
