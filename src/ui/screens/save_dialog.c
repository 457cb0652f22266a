/* "Save your edits first?" */
#include "game/actions/saving_actions.h"
#include "game/actions/window_actions.h"
#include "ui/key_caps.h"
#include "ui/screen_ui.h"

static void draw(const Ui *ui, ScreenMemory *memory)
{
    (void)memory;
    const Rect card = {ui->width / 2 - 200, ui->height / 2 - 70, 400, 124};
    canvas_flush(ui->canvas);
    canvas_box(ui->canvas, (Rect){0, 0, ui->width, ui->height}, 0, (Rgba){8, 12, 24, 110});
    ui_card(ui, card, UI_SOLID);
    ui_print(ui, card.x + 24, card.y + 30, ui_style(18, UI_TEXT, ALIGN_LEFT), "Save your edits first?");
    ui_print_within(ui, card.x + 24, card.y + 56, ui_style(14, UI_DIM, ALIGN_LEFT), 352,
                    ui->status->map_name);
    float x = card.x + 24;
    x += 20 + key_hint_draw(ui, x, card.y + 94, &saving_actions[SAVING_SAVE], "save a copy");
    x += 20 + key_hint_draw(ui, x, card.y + 94, &saving_actions[SAVING_DISCARD], "discard");
    key_hint_draw(ui, x, card.y + 94, &window_actions[WINDOW_BACK], "keep editing");
}

const ScreenUi save_dialog_ui = {COVERS_NOTHING, draw};
