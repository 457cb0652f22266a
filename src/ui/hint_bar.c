#include "ui/hint_bar.h"

#include "ui/key_caps.h"

static void draw_side(const Ui *ui, const Hint side[HINTS_A_SIDE], bool on_right)
{
    const float gap = 14, y = ui->height - UI_MARGIN - 16;
    float widths[HINTS_A_SIDE], total = 2 * 10 - gap;
    int count = 0;
    for (; count < HINTS_A_SIDE && side[count].action; count++) {
        widths[count] = key_hint_width(ui, side[count].action, side[count].words);
        if (total + gap + widths[count] > ui->width / 2 - 50)
            break;
        total += gap + widths[count];
    }
    float x = on_right ? ui->width - UI_MARGIN - total : UI_MARGIN;
    ui_card(ui, (Rect){x, y - 16, total, 32}, UI_CARD);
    for (int i = 0; i < count; i++) {
        const Hint *hint = &side[on_right ? count - 1 - i : i];
        x += key_hint_draw(ui, x + 10, y, hint->action, hint->words) + gap;
    }
}

void hint_bar_draw(const Ui *ui, const ModeHud *mode)
{
    draw_side(ui, mode->left_hints, false);
    draw_side(ui, mode->right_hints, true);
}
