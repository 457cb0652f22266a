/* The Headwaters HUD, which keeps to the corners: the title, the gardens, the small buttons and the tools. */
#include "base/memory.h"
#include "headwaters/hud/hud.h"

#include <stdio.h>

enum { LABEL_HEIGHT = 26, TIP_WIDTH = 330 };

static void draw_title(const Ui *ui, const Corners *corners, float room)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Level *level = &state->play.level;
    char caption[ORIGIN_TEXT_SIZE] = "";
    if (state->kind == BOARD_LEVEL) {
        snprintf(caption, sizeof caption, "%s  %d%s",
                 level_is_classic(state->number) ? "Classic" : biome_title(level->board.biome),
                 level_number(state->number), level->board.carries && !corners->upright ? ",  carrying" : "");
    } else if (state->origin && state->origin->write_caption) {
        state->origin->write_caption(caption, state->number);
    } else if (state->origin || state->kind == BOARD_FILE) {
        snprintf(caption, sizeof caption, "%s", state->origin ? state->origin->caption : "Your own level");
    } else {
        const Rgba ink = board_view_is_dark(&state->shown) ? UI_INK : UI_TEXT;
        ui_print_within(ui, corners->left + 2, corners->top + 8, ui_style(13, ink, ALIGN_LEFT), room,
                        ui->status->map_name);
    }
    heading_draw(ui, corners, room, caption, *level->title ? level->title : "Untitled");
}

/* The way back to where a guest came from, under the title. Returns the height that it took. */
static float draw_way_back(const Ui *ui, const Corners *corners)
{
    const Headwaters *state = headwaters_of(ui->game);
    if (!state->origin || !state->origin->back.action)
        return 0;
    const Button back = origin_button(state, &state->origin->back);
    ui_round_button(
        ui, (Rect){corners->left, corners->top + 64, ui_button_width(ui, &back) + 16, corners->small}, &back);
    return corners->small + UI_GAP;
}

/* Names the button that was drawn last, whose top is at `top`. The label becomes part of the button, so that
 * the button's tip stands clear above it. */
static void label_last_button(const Ui *ui, vec2s top, const char *name)
{
    ui_print_bold(ui, top.x, top.y - 13, ui_style(14, UI_INK, ALIGN_CENTRE), "%s", name);
    Rect *area = &ui->hotspots->items[ui->hotspots->count - 1].rect;
    area->y -= LABEL_HEIGHT * ui->canvas->scale;
    area->height += LABEL_HEIGHT * ui->canvas->scale;
}

/* Free play has no gardens, so its rain and brush take their corner. Returns their width. */
static float draw_free_play_buttons(const Ui *ui, const Corners *corners)
{
    const Headwaters *state = headwaters_of(ui->game);
    Button buttons[] = {small_button(ICON_MINUS, "A smaller spade", &headwaters_actions[HEADWATERS_SMALLER]),
                        small_button(ICON_PLUS, "A larger spade", &headwaters_actions[HEADWATERS_LARGER]),
                        small_button(ICON_RAIN, "Rain", &headwaters_actions[HEADWATERS_RAIN])};
    buttons[0].disabled = state->brush_radius == 0;
    buttons[1].disabled = state->brush_radius == MAX_BRUSH_RADIUS;
    buttons[2].chosen = state->play.raining;
    return small_buttons_draw(ui, corners, (vec2s){{corners->right, corners->top + 24}}, ALIGN_RIGHT, buttons,
                              COUNT_OF(buttons));
}

/* The command that stops a finger from reading heights, or no command if it is not doing so. */
static Command stop_inspecting(const Ui *ui)
{
    return command_with(ui->status->inspecting ? &window_actions[WINDOW_INSPECT] : NULL, false);
}

static void draw_helpers(const Ui *ui, const Corners *corners)
{
    const Headwaters *state = headwaters_of(ui->game);
    Button undo = small_button(ICON_UNDO, "Undo", &headwaters_actions[HEADWATERS_UNDO]);
    undo.disabled = state->play.done == 0;
    Button hint = small_button(ICON_HINT, "Hint", &headwaters_actions[HEADWATERS_HINT]);
    hint.absent = state->kind == BOARD_FREE_PLAY;
    hint.disabled = state->play.level.par == 0 && level_hint_count(&state->play.level) == 0;
    hint.first = stop_inspecting(ui);
    /* A finger cannot hover, so it also puts the tool down, to read the ground without moving it. */
    Button heights = small_button(ICON_NONE, "Number every height", &headwaters_actions[HEADWATERS_HEIGHTS]);
    heights.chosen = state->numbers_every_cell;
    if (ui->by_touch)
        heights.first = command_with(&window_actions[WINDOW_INSPECT], !state->numbers_every_cell);
    const Button buttons[] = {small_button(ICON_MENU, "Menu", &headwaters_actions[HEADWATERS_MENU]), undo,
                              hint, small_button(ICON_TURN_RIGHT, "Turn", &camera_actions[CAMERA_TURN_RIGHT]),
                              heights};
    /* In a wide window the island reaches the foot, so the last two go up the side instead. */
    const int in_row = COUNT_OF(buttons) - (corners->upright ? 0 : 2);
    vec2s anchor = {{corners->left, corners->row + 6}};
    small_buttons_draw(ui, corners, anchor, ALIGN_LEFT, buttons, in_row);
    for (int i = in_row; i < COUNT_OF(buttons); i++) {
        anchor.y -= corners->small + corners->gap;
        small_buttons_draw(ui, corners, anchor, ALIGN_LEFT, &buttons[i], 1);
    }
    if (!corners->upright)
        label_last_button(ui, (vec2s){{anchor.x + corners->small / 2, anchor.y - corners->small / 2}},
                          "Heights");
}

/* On the Build tool, the blocks that are there to build with. */
static void draw_barrow(const Ui *ui, Rect tool)
{
    const Play *play = &headwaters_of(ui->game)->play;
    const int in_hand = blocks_in_hand(&play->level.board, &play->blocks);
    const vec2s centre = {{tool.x + tool.width - 8, tool.y + 10}};
    canvas_flush(ui->canvas);
    canvas_disc(ui->canvas, centre, 13, in_hand > 0 ? UI_GOLD : with_alpha(GLASS, 1.5F));
    ui_print_bold(ui, centre.x, centre.y, ui_style(15, in_hand > 0 ? UI_TEXT : UI_INK, ALIGN_CENTRE), "%d",
                  in_hand);
}

/* Returns their left edge. */
static float draw_tools(const Ui *ui, const Corners *corners)
{
    static const struct {
        Icon icon;
        const char *name, *tip;
    } tools[] = {[TOOL_DIG] = {ICON_DIG, "Dig", "Dig. The right button builds"},
                 [TOOL_BUILD] = {ICON_BUILD, "Build", "Build. The right button digs"},
                 [TOOL_SPRING] = {ICON_SPRING, "Spring", "Add a spring, or take one away"}};
    const Headwaters *state = headwaters_of(ui->game);
    const int count = state->kind == BOARD_FREE_PLAY ? TOOL_SPRING + 1 : TOOL_BUILD + 1;
    const float gap = 1.5F * corners->gap, left = corners->right + gap - (float)count * (TOOL_SIZE + gap);
    for (int tool = 0; tool < count; tool++) {
        const Rect rect = {left + (float)tool * (TOOL_SIZE + gap), corners->row - TOOL_SIZE / 2.0F, TOOL_SIZE,
                           TOOL_SIZE};
        ui_round_button(
            ui, rect,
            &(Button){tools[tool].icon, .command = command_with(&headwaters_actions[HEADWATERS_TOOL], tool),
                      .first = stop_inspecting(ui),
                      .chosen = (int)state->tool == tool && !ui->status->inspecting, .tip = tools[tool].tip,
                      .shortcut = &headwaters_actions[HEADWATERS_NEXT_TOOL]});
        label_last_button(ui, (vec2s){{rect_centre(rect).x, rect.y}}, tools[tool].name);
        if (tool == TOOL_BUILD && state->play.level.board.carries)
            draw_barrow(ui, rect);
    }
    return left;
}

/* The moves left, or where there is no limit, the moves made against par. `y` is the middle. */
static void draw_cost(const Ui *ui, float right, float y)
{
    const Play *play = &headwaters_of(ui->game)->play;
    const Board *board = &play->level.board;
    const int in_hand = blocks_in_hand(board, &play->blocks),
              made = moves_in(board, play_spent(play) + in_hand);
    const int par = moves_in(board, level_par(&play->level)), left = moves_in(board, board->limit) - made;
    char cost[32], note[48];
    if (board->limit > 0)
        snprintf(cost, sizeof cost, "%d left", left);
    else
        snprintf(cost, sizeof cost, par > 0 ? "%d / %d" : "%d", made, par);
    if (in_hand > 0)
        snprintf(note, sizeof note, "digs; %d to build", in_hand);
    else
        snprintf(note, sizeof note, par > 0 && board->limit > 0 ? "%s, par %d" : "%s",
                 board->carries ? "digs" : "blocks", par);
    const TextStyle large = ui_style(22, board->limit > 0 && left == 0 ? UI_GOLD : UI_INK, ALIGN_CENTRE),
                    small = ui_style(12, UI_INK, ALIGN_CENTRE);
    const float words =
        max_float(canvas_measure(ui->canvas, large, cost).x, canvas_measure(ui->canvas, small, note).x);
    const float width = max_float(words + 24, TOOL_SIZE);
    const vec2s centre = {{right - width / 2, y}};
    canvas_box(ui->canvas, rect_around(centre, width, 50), 18, GLASS);
    ui_print_bold(ui, centre.x, y - 7, large, "%s", cost);
    canvas_text(ui->canvas, centre.x, y + 14, small, note);
}

/* For a board that may be somebody's first, and has no tip of its own. */
static void write_aim(char *line, size_t size, const Board *board)
{
    bool has[PIECE_KIND_COUNT] = {0};
    for (int i = 0; i < board->piece_count; i++)
        has[board->pieces[i].kind] = true;
    snprintf(line, size, "Dig and build to %s%s%s%s",
             has[PIECE_GARDEN] ? "lead water to the side of every garden" : "",
             has[PIECE_GARDEN] && has[PIECE_PADDY] ? ", and " : "",
             has[PIECE_PADDY] ? "flood every paddy a block deep" : "",
             has[PIECE_COTTAGE] ? ". Keep cottages dry" : "");
}

/* A level's own tip stands under its title, where a wide window has sky to spare. Returns the height that it
 * took. */
static float draw_tip(const Ui *ui, const Corners *corners, float top)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Level *level = &state->play.level;
    char line[LEVEL_LINE_SIZE + 16];
    if (ui->status->inspecting)
        snprintf(line, sizeof line, "Touch the ground to read it. Dig or Build goes back to work");
    else if (state->hints_read > 0)
        snprintf(line, sizeof line, "Hint %d: %s", state->hints_read, level->hints[state->hints_read - 1]);
    else if (state->kind != BOARD_LEVEL && !*level->tip)
        write_aim(line, sizeof line, &level->board);
    else
        snprintf(line, sizeof line, "%s", level->tip);
    if (state->kind != BOARD_LEVEL || ui->width < 1.6F * ui->height || ui->width < 1100 ||
        state->hints_read > 0 || ui->status->inspecting) {
        foot_line_draw(ui, corners, line);
        return 0;
    }
    TextStyle style = ui_style(15, board_view_is_dark(&state->shown) ? UI_INK : UI_TEXT, ALIGN_LEFT);
    style.wrap = TIP_WIDTH;
    canvas_text(ui->canvas, corners->left + 2, top - 6, style, line);
    return canvas_measure(ui->canvas, style, line).y + 4;
}

static void draw_controls(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Corners corners = corners_of(ui);
    const bool is_free = state->kind == BOARD_FREE_PLAY;
    const float taken =
        is_free ? draw_free_play_buttons(ui, &corners) : gardens_draw(ui, corners.right, corners.top + 4);
    draw_title(ui, &corners, min_float(corners.right - corners.left - taken - UI_GAP, 360));
    if (result_shows(&state->play))
        return;
    float below_title = corners.top + 76 + draw_way_back(ui, &corners);
    draw_helpers(ui, &corners);
    const float tools = draw_tools(ui, &corners);
    if (!is_free || ui->status->inspecting)
        below_title += draw_tip(ui, &corners, below_title);
    readout_draw(ui, corners.left, below_title);
    if (is_free)
        return;
    if (corners.upright)
        draw_cost(ui, corners.right, corners.row - 92);
    else
        draw_cost(ui, tools - 12, corners.row);
}

static void draw_guides(const Ui *ui)
{
    if (headwaters_of(ui->game)->play.won || ui->game->hud_hidden)
        return;
    heights_draw(ui);
    signs_draw(ui);
}

const ModeHud headwaters_hud = {.stands_alone = true,
                                .draw_controls = draw_controls,
                                .draw_guides = draw_guides,
                                .draw_cards = result_draw};
