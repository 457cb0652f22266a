/* What every HUD over a board is made of: the corners' places, the heading, labels and small buttons. */
#include "headwaters/hud/hud.h"

Corners corners_of(const Ui *ui)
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

void label_draw(const Ui *ui, vec2s centre, TextStyle style, const char *text)
{
    canvas_box(ui->canvas, rect_around(centre, canvas_measure(ui->canvas, style, text).x + 20, 22), 11,
               GLASS);
    canvas_text(ui->canvas, centre.x, centre.y, style, text);
}

float small_buttons_draw(const Ui *ui, const Corners *corners, vec2s anchor, Align align,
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
        ui_round_button(ui, rect, &buttons[i]);
        if (buttons[i].icon == ICON_NONE)
            ui_print_bold(ui, rect_centre(rect).x, anchor.y, ui_style(14, UI_INK, ALIGN_CENTRE), "123");
        rect.x += step;
    }
    return width;
}

void foot_line_draw(const Ui *ui, const Corners *corners, const char *text)
{
    if (!*text)
        return;
    const float room = corners->right - corners->left;
    TextStyle style = ui_style(14, UI_INK, ALIGN_CENTRE);
    if (!corners->upright)
        style = ui_shrink_to_fit(ui, style, room, text);
    if (!corners->upright && canvas_measure(ui->canvas, style, text).x <= room) {
        label_draw(ui, (vec2s){{ui->width / 2, ui->height - (ui->height < 600 ? 13.0F : 20.0F)}}, style,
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

void heading_draw(const Ui *ui, const Corners *corners, float room, const char *caption, const char *title)
{
    const Rgba ink = board_view_is_dark(&headwaters_of(ui->game)->shown) ? UI_INK : UI_TEXT;
    const float y = corners->top + 8;
    ui_caption(ui, corners->left + 2, y, ui_style(12, ink, ALIGN_LEFT), caption);
    const TextStyle large = ui_shrink_to_fit(ui, ui_style(32, ink, ALIGN_LEFT), room, title);
    ui_title(ui, corners->left, y + 28, large, room, title);
}
