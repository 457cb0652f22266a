/* A keypad for the height to flatten to. */
#include "game/screens/height_dialog.h"
#include "terrain/units.h"
#include "ui/panels.h"
#include "ui/screen_ui.h"

static void draw(const Ui *ui, ScreenMemory *memory)
{
    (void)memory;
    const char *typed = typed_height_of(ui->game)->text;
    Rect body = ui_sheet(ui, "Flatten to", 300, 390);
    Rect field = cut_top(&body, UI_ROW);
    ui_button(
        ui, cut_right(&field, UI_ROW),
        &(Button){ICON_PREVIOUS, .command = command_for(&height_actions[HEIGHT_ERASE]), .tip = "Erase"});
    if (*typed)
        ui_print(ui, field.x, rect_centre(field).y, ui_style(22, UI_ACCENT, ALIGN_LEFT), "%s%s", typed,
                 height_unit(&ui->game->terrain->map));
    else
        ui_print(ui, field.x, rect_centre(field).y, ui_style(15, UI_DIM, ALIGN_LEFT),
                 "where each stroke starts");

    const Rect accept = cut_bottom(&body, UI_ROW);
    cut_top(&body, UI_GAP);
    cut_bottom(&body, UI_GAP);
    ui_keypad(ui, body, &height_actions[HEIGHT_TYPE]);
    ui_button(ui, accept,
              &(Button){ICON_DONE, "Use it", .command = command_for(&height_actions[HEIGHT_ACCEPT]),
                        .style = BUTTON_PRIMARY});
}

const ScreenUi height_dialog_ui = {COVERS_CONTROLS, draw};
