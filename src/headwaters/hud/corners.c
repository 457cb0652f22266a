/* The Headwaters HUD, which keeps to the corners: the title, the gardens, the small buttons and the tools. */
#include "base/memory.h"
#include "headwaters/hud/hud.h"

#include <stdio.h>

enum { TOOL_SIZE = 64, NEXT_WIDTH = 136, FINALE_WIDTH = 168, NEXT_HEIGHT = 54 };
enum { RESULT_DELAY = 20, STAR_TICKS = 12 }; /* from the win to the first star, and between stars */

/* Where things stand in this window. */
typedef struct {
    float left, right, top;
    float row;        /* the middle of the buttons along the bottom */
    float small, gap; /* a small button's size, and the space between two */
    bool upright;
} Corners;

static Corners corners_of(const Ui *ui)
{
    const bool upright = ui->width < 640, roomy = ui->width >= 1100 && ui->height >= 600;
    const float margin = roomy ? 32 : UI_MARGIN + (upright ? 0.0F : 6.0F);
    return (Corners){.left = margin,
                     .right = ui->width - margin,
                     .top = roomy ? 28 : 16,
                     .row = ui->height - 62,
                     .small = ui->by_touch ? 50 : ROUND_SMALL,
                     .gap = upright ? 3 : UI_GAP,
                     .upright = upright};
}

/* Behind cream text, which may stand over a pale beach as well as the sea. */
static const Rgba GLASS = {52, 40, 84, 165};

static void draw_label(const Ui *ui, vec2s centre, TextStyle style, const char *text)
{
    canvas_box(ui->canvas, rect_around(centre, canvas_measure(ui->canvas, style, text).x + 20, 22), 11,
               GLASS);
    canvas_text(ui->canvas, centre.x, centre.y, style, text);
}

static void draw_title(const Ui *ui, const Corners *corners, float room)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Level *level = &state->play.level;
    const Rgba ink = board_view_is_dark(&state->shown) ? UI_INK : UI_TEXT;
    const TextStyle small = ui_style(12, ink, ALIGN_LEFT);
    const float x = corners->left + 2, y = corners->top + 8;
    if (state->kind == BOARD_LEVEL) {
        char chapter[64];
        snprintf(chapter, sizeof chapter, "%s  %d%s",
                 level_is_classic(state->number) ? "Classic" : biome_title(level->board.biome),
                 level_number(state->number), level->board.carries && !corners->upright ? ",  carrying" : "");
        ui_caption(ui, x, y, small, chapter);
    } else if (state->origin) {
        char caption[ORIGIN_TEXT_SIZE];
        if (state->origin->write_caption)
            state->origin->write_caption(caption, state->number);
        ui_caption(ui, x, y, small, state->origin->write_caption ? caption : state->origin->caption);
    } else if (state->kind == BOARD_FILE) {
        ui_caption(ui, x, y, small, "Your own level");
    } else {
        ui_print_within(ui, x, y, ui_style(13, ink, ALIGN_LEFT), room, ui->status->map_name);
    }
    const TextStyle large = ui_shrink_to_fit(ui, ui_style(32, ink, ALIGN_LEFT), room, level->title);
    ui_title(ui, corners->left, y + 28, large, room, level->title);
}

/* Returns the width of the row. */
static float draw_small_buttons(const Ui *ui, const Corners *corners, vec2s anchor, Align align,
                                const Button *buttons, int count)
{
    const float step = corners->small + corners->gap;
    float width = 0;
    for (int i = 0; i < count; i++)
        width += buttons[i].absent ? 0 : step;
    Rect rect = {anchor.x - (width - corners->gap) * (float)align / 2, anchor.y - corners->small / 2,
                 corners->small, corners->small};
    for (int i = 0; i < count; i++) {
        if (buttons[i].absent)
            continue;
        canvas_box(ui->canvas, rect, rect.height, with_alpha(GLASS, 0.6F));
        ui_round_button(ui, rect, &buttons[i]);
        if (buttons[i].icon == ICON_NONE)
            ui_print_bold(ui, rect_centre(rect).x, anchor.y, ui_style(14, UI_INK, ALIGN_CENTRE), "123");
        rect.x += step;
    }
    return width;
}

static Button small_button(Icon icon, const char *tip, const Action *action)
{
    return (Button){icon, .command = command_for(action), .style = BUTTON_QUIET, .tip = tip};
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
    return draw_small_buttons(ui, corners, (vec2s){{corners->right, corners->top + 24}}, ALIGN_RIGHT, buttons,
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
    draw_small_buttons(ui, corners, anchor, ALIGN_LEFT, buttons, in_row);
    for (int i = in_row; i < COUNT_OF(buttons); i++) {
        anchor.y -= corners->small + corners->gap;
        draw_small_buttons(ui, corners, anchor, ALIGN_LEFT, &buttons[i], 1);
    }
    if (!corners->upright)
        draw_label(ui, (vec2s){{anchor.x + corners->small / 2, anchor.y - corners->small / 2 - 15}},
                   ui_style(14, UI_INK, ALIGN_CENTRE), "Heights");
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
        draw_label(ui, (vec2s){{rect_centre(rect).x, rect.y - 15}}, ui_style(14, UI_INK, ALIGN_CENTRE),
                   tools[tool].name);
        if (tool == TOOL_BUILD && state->play.level.board.carries)
            draw_barrow(ui, rect);
    }
    return left;
}

/* Where blocks are carried, a dig and its build count as one. */
static int moves_in(const Board *board, int blocks)
{
    return board->carries ? blocks / 2 : blocks;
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

/* Along the foot, under the buttons and the island. One too long for that is wrapped above the buttons. */
static void draw_line(const Ui *ui, const Corners *corners, const char *text)
{
    if (!*text)
        return;
    const float room = corners->right - corners->left;
    TextStyle style = ui_style(14, UI_INK, ALIGN_CENTRE);
    if (!corners->upright)
        style = ui_shrink_to_fit(ui, style, room, text);
    if (!corners->upright && canvas_measure(ui->canvas, style, text).x <= room) {
        draw_label(ui, (vec2s){{ui->width / 2, ui->height - (ui->height < 600 ? 13.0F : 20.0F)}}, style,
                   text);
        return;
    }
    style.align = ALIGN_LEFT;
    style.wrap = corners->upright ? room - 2 * TOOL_SIZE - 32 : room / 3;
    const vec2s size = canvas_measure(ui->canvas, style, text);
    const float left = corners->left + (corners->upright ? 0 : corners->small + corners->gap);
    const Rect box = {left, corners->row - 58 - size.y - 12, size.x + 20, size.y + 12};
    canvas_box(ui->canvas, box, 12, GLASS);
    canvas_text(ui->canvas, box.x + 10, box.y + 14.5F, style, text);
}

static void draw_tip(const Ui *ui, const Corners *corners)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Level *level = &state->play.level;
    char line[LEVEL_LINE_SIZE + 16];
    if (ui->status->inspecting)
        snprintf(line, sizeof line, "Touch the ground to read it. Dig or Build goes back to work");
    else if (state->hints_read > 0)
        snprintf(line, sizeof line, "Hint %d: %s", state->hints_read, level->hints[state->hints_read - 1]);
    else if (state->kind == BOARD_PUZZLE && !*level->tip)
        snprintf(line, sizeof line, "Dig and build to lead water to the side of every garden");
    else
        snprintf(line, sizeof line, "%s", level->tip);
    draw_line(ui, corners, line);
}

static bool shows_result(const Play *play)
{
    return play->won && play->won_ticks >= RESULT_DELAY;
}

static void draw_controls(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Corners corners = corners_of(ui);
    const bool is_free = state->kind == BOARD_FREE_PLAY;
    const float taken =
        is_free ? draw_free_play_buttons(ui, &corners) : gardens_draw(ui, corners.right, corners.top + 4);
    draw_title(ui, &corners, min_float(corners.right - corners.left - taken - UI_GAP, 360));
    if (shows_result(&state->play))
        return;
    readout_draw(ui, corners.left, corners.top + 76);
    draw_helpers(ui, &corners);
    const float tools = draw_tools(ui, &corners);
    if (is_free && !ui->status->inspecting)
        return;
    draw_tip(ui, &corners);
    if (is_free)
        return;
    if (corners.upright)
        draw_cost(ui, corners.right, corners.row - 92);
    else
        draw_cost(ui, tools - 12, corners.row);
}

static void draw_stars(const Ui *ui, const Corners *corners)
{
    const Headwaters *state = headwaters_of(ui->game);
    for (int star = 0; star < 3; star++) {
        const bool is_middle = star == 1;
        const vec2s centre = {
            {corners->left + 22 + 46 * (float)star, corners->row - (is_middle ? 7.0F : 0.0F)}};
        const float size = is_middle ? 54 : 44;
        const int ticks = state->play.won_ticks - RESULT_DELAY - STAR_TICKS * star;
        const float age = star < headwaters_stars(state) ? clamp_float((float)ticks / STAR_TICKS, 0, 1) : 0;
        if (age < 1)
            ui_icon(ui, ICON_STAR, centre, size, with_alpha(GLASS, 0.7F));
        if (age > 0)
            ui_star(ui, centre, size * (age + 0.7F * sinf(GLM_PIf * age)), true);
    }
}

static void draw_result(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    if (!shows_result(&state->play))
        return;
    const Corners corners = corners_of(ui);
    const Board *board = &state->play.level.board;
    const int spent = moves_in(board, play_spent(&state->play)),
              par = moves_in(board, level_par(&state->play.level));
    const bool is_last = state->kind == BOARD_LEVEL && level_is_last(state->number);
    char remark[48] = "", line[128];
    if (spent != par && par > 0)
        snprintf(remark, sizeof remark, spent < par ? ", where par is %d" : ". It can be done with %d", par);
    snprintf(line, sizeof line, "%s: %d block%s %s%s", is_last ? "The last garden blooms" : "In full bloom",
             spent, spent == 1 ? "" : "s", board->carries ? "carried" : "moved", remark);
    draw_line(ui, &corners, line);
    draw_stars(ui, &corners);

    const bool has_next = !is_last && state->kind != BOARD_FILE && !state->origin;
    const bool is_finale = is_last && state->number == LAST_LEVEL;
    Button next = board_button(ICON_NEXT,
                               has_next    ? "Next"
                               : is_finale ? (corners.upright ? "The sea" : "To the sea")
                                           : "Levels",
                               HEADWATERS_NEXT);
    if (state->origin && state->origin->next.action)
        next = board_button(state->origin->next.icon, state->origin->next.label, HEADWATERS_NEXT);
    const float width = is_finale && !corners.upright ? FINALE_WIDTH : NEXT_WIDTH;
    const Rect pill = {corners.right - width, corners.row - NEXT_HEIGHT / 2.0F, width, NEXT_HEIGHT};
    ui_round_button(ui, pill, &next);
    const Button others[] = {small_button(ICON_MENU, "Menu", &headwaters_actions[HEADWATERS_MENU]),
                             small_button(ICON_RESTART, "Again", &headwaters_actions[HEADWATERS_RESTART])};
    draw_small_buttons(ui, &corners, (vec2s){{pill.x - 1.5F * corners.gap, corners.row}}, ALIGN_RIGHT, others,
                       COUNT_OF(others));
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
                                .draw_cards = draw_result};
