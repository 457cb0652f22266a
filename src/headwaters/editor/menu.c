/* The editor's menu, and the question before a level that nobody has won is sent. */
#include "base/memory.h"
#include "headwaters/editor/editor.h"
#include "headwaters/hud/hud.h"

enum { WIDTH = 380, COLUMNS = 2, ROWS = 3, ROW_HEIGHT = 60, TITLE_AND_PADDING = 78 };

static void draw_menu(const Ui *ui)
{
    const Command back = command_for(ui->back);
    Button buttons[COLUMNS * ROWS] = {
        {ICON_LEVEL_MAP, "My levels", .command = editor_command(EDITOR_MY_LEVELS, 0)},
        {ICON_SAVE, "Save as a file", .command = editor_command(EDITOR_SAVE, 0)},
        {ICON_PENCIL, "Title", .command = editor_command(EDITOR_WORDS, LINE_TITLE)},
        {ICON_SETTINGS, "Settings", .command = command_for(&menu_actions[MENU_SETTINGS])},
        {ICON_HELP, "Help", .command = command_for(&window_actions[WINDOW_HELP])},
        {ICON_HOME, "Leave", back, .tip = "Your level is kept in My levels"},
    };
    const Rect body = ui_sheet(ui, "Menu", WIDTH, TITLE_AND_PADDING + ROWS * (ROW_HEIGHT + UI_GAP));
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        buttons[i].first = back;
        ui_button(ui, rect_cell(body, COLUMNS, ROWS, UI_GAP, i), &buttons[i]);
    }
}

const Screen editor_menu_screen = {
    .draw = draw_menu, .cover = COVERS_ALL, .takes_input = true, .has_focus = true};

static void draw_send_dialog(const Ui *ui)
{
    const Command back = command_for(ui->back);
    const bool is_unproved = editor_search_stage(editor_of(ui->game)) == SEARCH_NONE;
    const Button answers[] = {
        {.label = "Back", .command = back, .style = BUTTON_QUIET},
        {.label = "Send anyway", .command = editor_command(EDITOR_COPY_LINK, 0), .first = back},
        {.label = "Prove", .command = editor_command(EDITOR_PROVE, 0), .first = back, .absent = !is_unproved},
        {.label = "Try it", .command = editor_command(EDITOR_TRY, 0), .first = back, .style = BUTTON_PRIMARY},
    };
    ui_dialog(
        ui, "Nobody has won this yet",
        "It may have no answer. Winning it yourself, or having it proved, gives it a par for your friend "
        "to match.",
        answers, COUNT_OF(answers));
}

const Screen send_dialog_screen = {
    .draw = draw_send_dialog, .cover = COVERS_ALL, .takes_input = true, .has_focus = true};
