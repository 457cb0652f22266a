/* The menu behind the board's first round button: all that is needed too seldom to have a corner. */
#include "base/memory.h"
#include "headwaters/daily/daily.h"
#include "headwaters/hud/hud.h"
#include "headwaters/land_boards.h"

enum { COLUMN_WIDTH = 190, ROW_HEIGHT = 60, TITLE_AND_PADDING = 78 };

static void draw(const Ui *ui)
{
    const Headwaters *state = headwaters_of(ui->game);
    const Command back = command_for(&window_actions[WINDOW_BACK]);
    Button restart = board_button(ICON_RESTART, "Restart", HEADWATERS_RESTART);
    Button redo = board_button(ICON_REDO, "Redo", HEADWATERS_REDO);
    redo.disabled = state->play.done == state->play.count;
    Button faster = board_button(ICON_FAST_FORWARD, "Faster", HEADWATERS_FAST);
    faster.chosen = state->fast;
    Button levels = board_button(ICON_LEVEL_MAP, "Levels", HEADWATERS_LEVEL_MAP);
    levels.absent = state->kind == BOARD_FREE_PLAY;
    if (state->kind == BOARD_PUZZLE)
        levels = (Button){
            ICON_DICE, "Another",
            .command = command_with(&headwaters_actions[HEADWATERS_MAKE_PUZZLE], puzzle_in_view(ui->game))};
    if (state->origin && state->origin->back.action)
        levels = origin_button(state, &state->origin->back);
    /* On a page, a link to a level or a puzzle can carry the view and the effects too. */
    const bool links_view =
        ui->status->on_page && (state->kind == BOARD_LEVEL || state->kind == BOARD_PUZZLE);
    Button link = links_view ? share_button(ui, "Copy link") : copy_level_button(ui);
    link.absent = state->kind == BOARD_FREE_PLAY;
    Button edit = board_button(ICON_PENCIL, "Edit", HEADWATERS_EDIT);
    edit.absent = levels.icon == edit.icon; /* the way back leads to the editor too */
    const Button mine = board_button(ICON_OPEN, "My levels", HEADWATERS_MY_LEVELS);
    const Button daily = {ICON_CALENDAR, "Daily", .command = command_for(&daily_actions[DAILY_SHOW])};
    const Button settings = {ICON_SETTINGS, "Settings", .command = command_for(&menu_actions[MENU_SETTINGS])};
    const Button help = {ICON_HELP, "Help", .command = command_for(&window_actions[WINDOW_HELP])};
    const Button leave = {ICON_HOME, "Leave", .command = back};

    Button buttons[] = {levels,   daily, restart, redo, faster, edit, mine, link, paste_level_button(),
                        settings, help,  leave};
    int count = 0;
    for (int i = 0; i < COUNT_OF(buttons); i++)
        if (!buttons[i].absent)
            buttons[count++] = buttons[i];
    /* A phone on its side has no room for six rows. */
    const int columns = ui->height < 520 && ui->width > 3 * COLUMN_WIDTH ? 3 : 2;
    /* Leave has the last row to itself, so that Down always ends there. */
    const int rows = (count - 1 + columns - 1) / columns + 1;
    const Rect body = ui_sheet(ui, "Menu", COLUMN_WIDTH * (float)columns,
                               TITLE_AND_PADDING + (float)rows * (ROW_HEIGHT + UI_GAP));
    for (int i = 0; i < count; i++) {
        Rect rect = rect_cell(body, columns, rows, UI_GAP, i < count - 1 ? i : (rows - 1) * columns);
        if (i >= count - 2)
            rect.width = body.x + body.width - rect.x;
        buttons[i].first = back;
        ui_button(ui, rect, &buttons[i]);
    }
}

const Screen board_menu_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
};
