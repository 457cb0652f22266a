/* The editor's HUD. Like the game's it keeps to the corners: the title and the verdict, Send, the small
 * buttons and the tools. */
#include "headwaters/hud/hud.h"
#include "base/memory.h"
#include "headwaters/editor/editor.h"

#include <stdio.h>

enum { SEND_WIDTH = 128, LEVEL_WIDTH = 124, PILL_HEIGHT = 50, HEADING_HEIGHT = 64 };
enum { NARROWEST_VERDICT = 204, WIDEST_VERDICT = 264 };
enum { EDIT_TOOL_SIZE = 56, TOOL_STEP = 69, LABEL_HEIGHT = 30 };

static const struct {
    Icon icon;
    const char *name, *advice;
} tools[EDIT_TOOL_COUNT] = {
    [EDIT_RAISE] = {ICON_RAISE, "Raise", "Press or drag to raise the ground. Press a + to add land"},
    [EDIT_LOWER] = {ICON_LOWER, "Lower", "Press or drag to lower the ground, and the water follows"},
    [EDIT_PAINT] = {ICON_BRUSH, "Paint", NULL},
    [EDIT_PLACE] = {ICON_GARDEN, "Pieces", NULL},
    [EDIT_MOVE] = {ICON_MOVE, "Move", "Drag a piece, or press it and then where it goes"},
    [EDIT_ERASE] = {ICON_DISCARD, "Erase", "Press a piece to take it away"},
};

static const char *advice_for(const Editor *editor)
{
    static const char *const paints[] = {
        [MATERIAL_EARTH] = "Earth can be dug and built on",
        [MATERIAL_GRAVEL] = "A river bed is earth that shows where water ran",
        [MATERIAL_SAND] = "Sand drinks water, until it is built on",
        [MATERIAL_ROCK] = "Rock cannot be dug or built on",
        [MATERIAL_WOOD] = "Woods have trees and houses, and stay as rock does",
        [MATERIAL_SEA] = "The sea takes all the water that reaches it"};
    if (editor->tool == EDIT_PAINT)
        return paints[editor->material];
    return editor->tool == EDIT_PLACE ? piece_types[editor->kind].rule : tools[editor->tool].advice;
}

/* A press on it types a new one. */
static void draw_title(const Ui *ui, const Corners *corners, float room)
{
    const char *title = editor_of(ui->game)->level.title;
    room -= ICON_SIZE + UI_GAP;
    heading_draw(ui, corners, room, "Making a level", title);
    const TextStyle style = ui_shrink_to_fit(ui, ui_style(32, UI_TEXT, ALIGN_LEFT), room, title);
    const float width = min_float(canvas_measure(ui->canvas, style, title).x, room);
    const Rect rect = {corners->left - UI_GAP, corners->top + 14, width + ICON_SIZE + 3 * UI_GAP, UI_ROW};
    ui_button_face(ui, rect,
                   &(Button){.command = editor_command(EDITOR_WORDS, LINE_TITLE),
                             .style = BUTTON_QUIET,
                             .tip = "Change the title"});
    const Rgba ink = board_view_is_dark(&headwaters_of(ui->game)->shown) ? UI_INK : UI_TEXT;
    ui_icon(ui, ICON_PENCIL,
            (vec2s){{corners->left + width + UI_GAP + ICON_SIZE / 2.0F, rect_centre(rect).y}}, ICON_SIZE,
            with_alpha(ink, 0.75F));
}

static void draw_level_button(const Ui *ui, float right, float y)
{
    ui_round_button(ui, (Rect){right - LEVEL_WIDTH, y - PILL_HEIGHT / 2.0F, LEVEL_WIDTH, PILL_HEIGHT},
                    &(Button){ICON_SCENERY, "Setup", editor_command(EDITOR_PANEL, 0),
                              .tip = "Its setting, size, rules and words"});
}

static void draw_helpers(const Ui *ui, const Corners *corners, float y)
{
    const Editor *editor = editor_of(ui->game);
    Button buttons[] = {small_button(ICON_MENU, "Menu", &editor_actions[EDITOR_MENU]),
                        small_button(ICON_UNDO, "Undo", &editor_actions[EDITOR_UNDO]),
                        small_button(ICON_REDO, "Redo", &editor_actions[EDITOR_REDO]),
                        small_button(ICON_TURN_RIGHT, "Turn", &camera_actions[CAMERA_TURN_RIGHT]),
                        small_button(ICON_NONE, "Number every height", &editor_actions[EDITOR_HEIGHTS])};
    buttons[1].disabled = editor->present == 0;
    buttons[2].disabled = editor->present + 1 == editor->version_count;
    buttons[4].chosen = headwaters_of(ui->game)->numbers_every_cell;
    /* In a wide window the last two go up the side, as they do in the game. */
    const int in_row = COUNT_OF(buttons) - (corners->upright ? 0 : 2);
    small_buttons_draw(ui, corners, (vec2s){{corners->left, y}}, ALIGN_LEFT, buttons, in_row);
    for (int i = in_row; i < COUNT_OF(buttons); i++) {
        y -= corners->small + corners->gap;
        small_buttons_draw(ui, corners, (vec2s){{corners->left, y}}, ALIGN_LEFT, &buttons[i], 1);
    }
}

static void draw_tools(const Ui *ui, const Corners *corners, float y)
{
    const float widest = (corners->right - corners->left - EDIT_TOOL_SIZE) / (EDIT_TOOL_COUNT - 1);
    const float step = corners->upright ? widest : TOOL_STEP;
    for (int tool = 0; tool < EDIT_TOOL_COUNT; tool++) {
        const vec2s centre = {
            {corners->right - EDIT_TOOL_SIZE / 2.0F - step * (float)(EDIT_TOOL_COUNT - 1 - tool), y}};
        ui_round_button(ui, rect_around(centre, EDIT_TOOL_SIZE, EDIT_TOOL_SIZE),
                        &(Button){tools[tool].icon, .command = editor_command(EDITOR_TOOL, tool),
                                  .chosen = (int)editor_of(ui->game)->tool == tool});
        label_draw(ui, (vec2s){{centre.x, y - (EDIT_TOOL_SIZE + LABEL_HEIGHT) / 2.0F}},
                   ui_style(13, UI_INK, ALIGN_CENTRE), tools[tool].name);
    }
}

static void draw_controls(const Ui *ui)
{
    Corners corners = corners_of(ui);
    corners.upright = ui->width < ui->height || corners.upright;
    const float width = corners.right - corners.left, pills = corners.top + 4 + PILL_HEIGHT / 2.0F;
    const float taken = corners.upright ? SEND_WIDTH : SEND_WIDTH + LEVEL_WIDTH + UI_GAP;
    draw_title(ui, &corners, min_float(width - taken - UI_MARGIN, 400));
    verdict_draw(ui, corners.left, corners.top + HEADING_HEIGHT,
                 corners.upright ? width : clamp_float(ui->width / 4.5F, NARROWEST_VERDICT, WIDEST_VERDICT),
                 corners.upright);
    ui_round_button(ui,
                    (Rect){corners.right - SEND_WIDTH, pills - PILL_HEIGHT / 2.0F, SEND_WIDTH, PILL_HEIGHT},
                    &(Button){ICON_SEND, "Send", editor_command(EDITOR_SEND, 0), .style = BUTTON_PRIMARY,
                              .tip = "Copy it, to paste to a friend"});

    const float row = corners.row - (corners.upright ? 2.0F : 0.0F);
    const float tool_row = corners.upright ? row - TOOL_SIZE : row;
    draw_level_button(ui, corners.upright ? corners.right : corners.right - SEND_WIDTH - UI_GAP,
                      corners.upright ? row : pills);
    draw_helpers(ui, &corners, row + (corners.upright ? 0.0F : 6.0F));
    draw_tools(ui, &corners, tool_row);
    tray_draw(ui, (vec2s){{corners.right, tool_row - EDIT_TOOL_SIZE / 2.0F - LABEL_HEIGHT - 4}},
              corners.upright);

    const char *advice = advice_for(editor_of(ui->game));
    label_draw(ui, (vec2s){{ui->width / 2, ui->height - 16}},
               ui_shrink_to_fit(ui, ui_style(14, UI_INK, ALIGN_CENTRE), width - 20, advice), advice);
}

/* A plus on each cell of sea that is in view, at the height at which it would become land. */
static void draw_sea_cells(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Board *board = state->shown.board;
    const float radius = clamp_float(0.2F * board_cell_size(ui), 3, 11);
    for (int i = 0; i < board->width * board->height; i++) {
        const Cell cell = {i % board->width, i / board->width};
        if (board_is_land(board, board_index(board, cell)))
            continue;
        const vec2s point = ui_cell_point(ui, cell),
                    pixel = {{point.x * ui->canvas->scale, point.y * ui->canvas->scale}};
        Cell seen;
        if (!editor_pick(&state->shown, board_last_projection(ui->renderer), pixel, &seen) ||
            !cell_equal(seen, cell))
            continue;
        const bool is_pointed = state->has_cursor && cell_equal(cell, state->cursor);
        canvas_disc(ui->canvas, point, is_pointed ? 1.5F * radius : radius, is_pointed ? UI_ACCENT : GLASS);
        ui_icon(ui, ICON_PLUS, point, 1.5F * radius, UI_INK);
    }
}

static void draw_badge_over(const Ui *ui, Cell cell, const char *text, Rgba colour)
{
    const vec2s point = ui_cell_point(ui, cell);
    canvas_flush(ui->canvas);
    canvas_line(ui->canvas, point, (vec2s){{point.x, point.y - 24}}, 2, UI_INK);
    canvas_disc(ui->canvas, point, 4, UI_INK);
    ui_badge(ui, (vec2s){{point.x, point.y - 32}}, ICON_NONE, text, colour);
}

static void draw_answer(const Ui *ui)
{
    const Play *play = &headwaters_of(ui->game)->play;
    const Board *board = &play->level.board;
    for (int i = 0; i < board_cells(board); i++) {
        const int change = play->blocks.at[i] - board->blocks.at[i];
        if (change == 0)
            continue;
        char text[24];
        snprintf(text, sizeof text, abs(change) > 1 ? "%s %d" : "%s", change < 0 ? "Dig" : "Build",
                 abs(change));
        draw_badge_over(ui, board_cell(board, i), text, UI_HEADING);
    }
}

static void draw_guides(const Ui *ui)
{
    const Editor *editor = editor_of(ui->game);
    if (ui->game->hud_hidden)
        return;
    if (editor->shown_answer > 0) {
        draw_answer(ui);
        return;
    }
    if (tool_makes_land(editor) && ui->game->open_screen_count == 0)
        draw_sea_cells(ui);
    heights_draw(ui);
    signs_draw(ui);
    if (editor->is_carrying && !editor->stroke.open)
        draw_badge_over(ui, editor->carried, "Where to?", UI_HEADING);
}

const ModeHud editor_hud = {
    .stands_alone = true, .narrow_heading = 68, .draw_controls = draw_controls, .draw_guides = draw_guides};
