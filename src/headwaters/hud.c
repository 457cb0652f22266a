/* The Headwaters HUD: signs and heights on the board, then the cards and the toolbar round it. */
#include "game/hud.h"
#include "base/maths.h"
#include "base/memory.h"
#include "game/actions.h"
#include "headwaters/draw/board_view.h"
#include "headwaters/headwaters.h"
#include "ui/widgets.h"

#include <cglm/struct.h>
#include <stdio.h>
#include <stdlib.h>

enum { NUMBERED_RADIUS = 2, ROOMY_CELL = 21 }; /* in cells; in units, under which numbers would crowd */
static const Rgba HINT = {255, 150, 220, 255}, WATER_LABEL_COLOUR = {150, 214, 255, 255};

typedef struct {
    Icon icon;
    const char *text;
    Rgba colour;
} Sign;

static vec2s pixel_over(const Ui *ui, const BoardProjection *projection, Cell cell, float blocks)
{
    const BoardView *view = &headwaters_of(ui->game)->shown;
    return board_project(projection, (float)cell.x + 0.5F, (float)cell.y + 0.5F,
                         board_view_surface(view, board_index(view->board, cell)) + blocks);
}

/* Floats the sign over the cell on a stalk. A piece's sign fades while the cursor is behind it. Returns its
 * centre. */
static vec2s draw_sign(const Ui *ui, const BoardProjection *projection, Cell cell, Sign sign)
{
    const Headwaters *state = headwaters_of(ui->game);
    const vec2s foot = ui_from_pixels(ui, pixel_over(ui, projection, cell, 0.9F));
    const vec2s centre = {{foot.x, foot.y - 26 + 2 * sinf(3 * state->shown.seconds + (float)cell.x)}};
    if (state->has_cursor && !cell_equal(state->cursor, cell) &&
        board_piece_at(&state->play.level.board, cell)) {
        const vec2s cursor = ui_from_pixels(ui, pixel_over(ui, projection, state->cursor, 0));
        sign.colour = with_alpha(
            sign.colour, fabsf(cursor.x - centre.x) < 70 && fabsf(cursor.y - centre.y) < 34 ? 0.3F : 1);
    }
    canvas_flush(ui->canvas);
    canvas_line(ui->canvas, foot, (vec2s){{centre.x, centre.y + 12}}, 2,
                with_alpha(UI_SOLID, (float)sign.colour.a / 280));
    ui_badge(ui, centre, sign.icon, sign.text, sign.colour);
    return (vec2s){{foot.x, foot.y - 26}};
}

static void draw_trouble(const Ui *ui, const BoardProjection *projection, int index)
{
    const Play *play = &headwaters_of(ui->game)->play;
    const Piece *piece = &play->level.board.pieces[index];
    const PieceType *type = &piece_types[piece->kind];
    const Trouble trouble = play->troubles[index];
    if (trouble != TROUBLE_NONE && play->trial.settled && play->trial.troubles[index] == TROUBLE_NONE)
        draw_sign(ui, projection, piece->cell, (Sign){ICON_DONE, type->recovers, UI_GOOD});
    else if (trouble != TROUBLE_NONE)
        draw_sign(ui, projection, piece->cell,
                  (Sign){ICON_WATER, type->complaint(piece, trouble), WATER_LABEL_COLOUR});
    else if (play_coming_trouble(play, index) != TROUBLE_NONE)
        draw_sign(ui, projection, piece->cell, (Sign){ICON_DOWN, type->suffers, UI_ACCENT});
}

/* Numbers the visible cells round the cursor with the height of their ground, even under water. */
static void draw_heights(const Ui *ui, const BoardProjection *projection)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    const float size = clamp_float(0.36F * projection->unit / ui->canvas->scale, 10, 17);
    const int radius = projection->unit / ui->canvas->scale < ROOMY_CELL ? 0 : NUMBERED_RADIUS;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) {
            const Cell cell = {state->cursor.x + x, state->cursor.y + y};
            const int distance = abs(x) + abs(y);
            if (distance > radius || !board_holds(board, cell) ||
                !board_is_land(board, board_index(board, cell)))
                continue;
            const vec2s pixel = pixel_over(ui, projection, cell, 0), centre = ui_from_pixels(ui, pixel);
            Cell seen;
            if (distance > 0 &&
                !(board_pick(&state->shown, projection, pixel, &seen) && cell_equal(seen, cell)))
                continue;
            const int index = board_index(board, cell);
            const Rgba ink = board_view_depth(&state->shown, index) > 0 ? WATER_LABEL_COLOUR : UI_TEXT;
            canvas_disc(ui->canvas, centre, 0.66F * size, with_alpha(UI_SOLID, 1 - 0.2F * (float)distance));
            ui_print(ui, centre.x, centre.y, ui_style(size, ink, ALIGN_CENTRE), "%d",
                     state->play.blocks.at[index]);
        }
    }
}

/* What the number under the cursor means. */
static void draw_reading(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = &state->play.level.board;
    const int index = board_index(board, state->cursor), ground = (int)state->play.blocks.at[index];
    if (!board_is_land(board, index))
        return;
    const float depth = board_view_depth(&state->shown, index);
    const char *material = board->materials[index] == MATERIAL_ROCK   ? "Rock"
                           : board->materials[index] == MATERIAL_SAND ? "Sand"
                                                                      : "Earth";
    char text[64];
    if (depth > 0)
        snprintf(text, sizeof text, "%s %d high, water up to %.1f", material, ground,
                 (float)ground + max_float(depth, 0.05F));
    else
        snprintf(text, sizeof text, "%s %d high", material, ground);
    const float width = canvas_measure(ui->canvas, ui_style(14, UI_TEXT, ALIGN_LEFT), text).x;
    ui_badge(ui, (vec2s){{UI_MARGIN + 7 + width / 2, ui_is_narrow(ui) ? ui_toolbar_top(ui) - 22 : 92}},
             ICON_NONE, text, depth > 0 ? WATER_LABEL_COLOUR : UI_TEXT);
}

static void draw_guides(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    if (state->play.won || ui->game->hud_hidden || state->kind == BOARD_FREE_PLAY)
        return;
    const BoardProjection projection = *board_last_projection(ui->renderer);
    if (state->has_cursor) {
        draw_heights(ui, &projection);
        draw_reading(ui);
    }
    for (int i = 0; i < state->play.level.board.piece_count; i++)
        draw_trouble(ui, &projection, i);
    const BlockMark hint = state->shown.hint;
    if (!hint.change)
        return;
    const bool digs = hint.change < 0;
    const vec2s sign =
        draw_sign(ui, &projection, hint.cell,
                  (Sign){digs ? ICON_DIG : ICON_BUILD, digs ? "Dig here" : "Build here", HINT});
    ui_hotspot(ui, (Hotspot){.kind = HOTSPOT_CELL,
                             .rect = rect_around(sign, 90, 26),
                             .command = {.x = hint.cell.x, .y = hint.cell.y}});
}

enum { CARD_HEIGHT = 58 };

static Button button_for(Icon icon, const char *label, int action)
{
    return (Button){icon, label, .command = command_for(&headwaters_actions[action])};
}

static float card_width(const Ui *ui)
{
    return min_float(TITLE_WIDTH, (ui->width - 2 * UI_MARGIN - UI_GAP) / 2);
}

static void draw_title(const Ui *ui, const Headwaters *state)
{
    const Rect card = {UI_MARGIN, UI_MARGIN, card_width(ui), CARD_HEIGHT};
    const TextStyle heading = ui_style(11, UI_ACCENT, ALIGN_LEFT);
    ui_card(ui, card, UI_CARD);
    if (state->kind == BOARD_LEVEL)
        ui_print(ui, card.x + 14, card.y + 17, heading, "LEVEL %d OF %d", state->number + 1, LEVEL_COUNT);
    else
        ui_print_within(ui, card.x + 14, card.y + 17, heading, card.width - 28,
                        state->kind == BOARD_FILE ? "YOUR OWN LEVEL" : ui->status->map_name);
    ui_print_within(ui, card.x + 14, card.y + 38, ui_style(18, UI_TEXT, ALIGN_LEFT), card.width - 28,
                    state->play.level.title);
}

/* The stars are those that a win would earn now. */
static void draw_earth_moved(const Ui *ui, const Play *play)
{
    const Rect card = {ui->width - UI_MARGIN - card_width(ui), UI_MARGIN, card_width(ui), CARD_HEIGHT};
    const int spent = play_spent(play), par = play->level.par, stars = stars_for(spent, par);
    const float right = card.x + card.width - 14;
    ui_card(ui, card, UI_CARD);
    ui_print(ui, card.x + 14, card.y + 20, ui_style(16, UI_TEXT, ALIGN_LEFT), "Blocks moved");
    ui_print(ui, right, card.y + 20, ui_style(20, UI_TEXT, ALIGN_RIGHT), "%d", spent);
    if (par == 0)
        return;
    ui_stars(ui, (vec2s){{card.x + 38, card.y + 42}}, 17, stars);
    if (stars > 1)
        ui_print(ui, right, card.y + 42, ui_style(13, UI_DIM, ALIGN_RIGHT), "for %d or fewer",
                 stars == 3 ? par : two_star_budget(par));
}

/* The command that stops a finger from reading heights, or no command if it is not doing so. */
static Command stop_inspecting(const Ui *ui)
{
    return command_with(ui->status->inspecting ? &window_actions[WINDOW_INSPECT] : NULL, false);
}

static Button tool_button(const Ui *ui, Tool tool, Icon icon, const char *label, const char *tip)
{
    return (Button){icon,
                    label,
                    .command = command_with(&headwaters_actions[HEADWATERS_TOOL], (int)tool),
                    .first = stop_inspecting(ui),
                    .chosen = headwaters_of(ui->game)->tool == tool && !ui->status->inspecting,
                    .tip = tip,
                    .shortcut = &headwaters_actions[HEADWATERS_NEXT_TOOL]};
}

static bool has_link(const Headwaters *state)
{
    return state->kind == BOARD_LEVEL || state->kind == BOARD_PUZZLE;
}

static void draw_toolbar(const Ui *ui, const Headwaters *state)
{
    Button buttons[MAX_TOOLS] = {
        tool_button(ui, TOOL_DIG, ICON_DIG, "Dig", "Dig. The right button builds"),
        tool_button(ui, TOOL_BUILD, ICON_BUILD, "Build", "Build. The right button digs")};
    int count = 2;
    if (state->kind == BOARD_FREE_PLAY) {
        buttons[count++] =
            tool_button(ui, TOOL_SPRING, ICON_SPRING, "Spring", "Add a spring, or take one away");
        buttons[count] = button_for(ICON_RAIN, "Rain", HEADWATERS_RAIN);
        buttons[count++].chosen = state->play.raining;
        buttons[count++] = button_for(ICON_MINUS, "Smaller", HEADWATERS_SMALLER);
        buttons[count++] = button_for(ICON_PLUS, "Larger", HEADWATERS_LARGER);
    } else if (ui->by_touch) {
        buttons[count++] =
            (Button){ICON_EYE, "Heights",
                     .command = command_with(&window_actions[WINDOW_INSPECT], !ui->status->inspecting),
                     .chosen = ui->status->inspecting};
    }
    count++;
    buttons[count] = button_for(ICON_UNDO, "Undo", HEADWATERS_UNDO);
    buttons[count++].disabled = state->play.done == 0;
    buttons[count] = button_for(ICON_REDO, "Redo", HEADWATERS_REDO);
    buttons[count++].disabled = state->play.done == state->play.count;
    buttons[count++] = button_for(ICON_RESTART, "Restart", HEADWATERS_RESTART);
    if (state->kind != BOARD_FREE_PLAY) {
        buttons[count] = button_for(ICON_HINT, "Hint", HEADWATERS_HINT);
        buttons[count++].first = stop_inspecting(ui);
    }
    count++;
    buttons[count] = button_for(ICON_FAST_FORWARD, "Faster", HEADWATERS_FAST);
    buttons[count++].chosen = state->fast;
    buttons[count++] =
        (Button){ICON_TURN_RIGHT, "Turn", .command = command_for(&camera_actions[CAMERA_TURN_RIGHT])};
    if (state->kind == BOARD_PUZZLE)
        buttons[count++] = (Button){
            ICON_DICE, "Another",
            .command = command_with(&headwaters_actions[HEADWATERS_MAKE_PUZZLE], puzzle_in_view(ui->game))};
    else if (state->kind != BOARD_FREE_PLAY)
        buttons[count++] = button_for(ICON_LEVEL_MAP, "Levels", HEADWATERS_LEVEL_MAP);
    if (has_link(state))
        buttons[count++] = share_button(ui, "Link");
    buttons[count++] = (Button){ICON_CLOSE, "Leave", .command = command_for(&window_actions[WINDOW_BACK])};
    ui_toolbar(ui, buttons, count);
}

static void draw_controls(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    draw_title(ui, state);
    if (state->kind != BOARD_FREE_PLAY)
        draw_earth_moved(ui, &state->play);
    if (state->play.won_ticks < WIN_CARD_DELAY)
        draw_toolbar(ui, state);
}

static void draw_cards(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const int spent = play_spent(&state->play), par = state->play.level.par, stars = headwaters_stars(state);
    const bool is_last = state->kind == BOARD_LEVEL && state->number == LEVEL_COUNT - 1;
    char detail[96];
    if (stars == 3)
        snprintf(detail, sizeof detail, "%d block%s moved%s", spent, spent == 1 ? "" : "s",
                 spent < par ? ": fewer than par" : "");
    else
        snprintf(detail, sizeof detail, "%d blocks moved. It can be done with %d", spent, par);

    Button buttons[] = {share_button(ui, NULL), button_for(ICON_LEVEL_MAP, "Levels", HEADWATERS_LEVEL_MAP),
                        button_for(ICON_RESTART, "Again", HEADWATERS_RESTART),
                        button_for(ICON_PLAY, "Next", HEADWATERS_NEXT)};
    buttons[0].absent |= !has_link(state);
    buttons[3].style = BUTTON_PRIMARY;
    buttons[3].absent = is_last || state->kind == BOARD_FILE;
    if (state->kind != BOARD_LEVEL)
        buttons[1] = (Button){ICON_CLOSE, "Leave", .command = command_for(&window_actions[WINDOW_BACK])};
    win_card_draw(ui, &(WinCard){is_last ? "The last garden blooms" : "In full bloom", detail, stars,
                                 state->play.won_ticks, buttons, COUNT_OF(buttons)});
}

static const char *advice(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    if (state->play.won)
        return "";
    if (ui->status->inspecting)
        return "Touch the ground to read its height. Dig or Build goes back to work";
    return state->kind == BOARD_PUZZLE ? "Dig and build to lead water to the side of every garden"
                                       : state->play.level.tip;
}

const ModeHud headwaters_hud = {.stands_alone = true,
                                .draw_controls = draw_controls,
                                .draw_guides = draw_guides,
                                .draw_cards = draw_cards,
                                .advice = advice};
