#include "ui/tooltip.h"

#include "base/maths.h"
#include "ui/key_caps.h"

enum { TIP_HEIGHT = 30, TIP_PADDING = 10, TIP_DISTANCE = 10, TIP_SIZE = 14 };

void tooltip_draw(const Ui *ui)
{
    const Hotspots *all = ui->hotspots;
    const Hotspot *hotspot = hotspot_with_id(all, all->focused ? all->focused : all->hovered);
    if (!hotspot || !*hotspot->tip || ui->status->by_touch)
        return;
    const TextStyle style = ui_style(TIP_SIZE, UI_TEXT, ALIGN_LEFT);
    const float text = canvas_measure(ui->canvas, style, hotspot->tip).x;
    const float key = hotspot->shortcut ? UI_GAP + key_cap_width(ui, TIP_SIZE, hotspot->shortcut) : 0;

    const float scale = ui->canvas->scale;
    Rect tip = {0, hotspot->rect.y / scale - TIP_DISTANCE - TIP_HEIGHT, text + key + 2 * TIP_PADDING,
                TIP_HEIGHT};
    tip.x = clamp_float(rect_centre(hotspot->rect).x / scale - tip.width / 2, 4, ui->width - 4 - tip.width);
    if (tip.y < 0)
        tip.y = (hotspot->rect.y + hotspot->rect.height) / scale + TIP_DISTANCE;

    canvas_flush(ui->canvas);
    canvas_box(ui->canvas, tip, 8, (Rgba){44, 54, 80, 255});
    canvas_text(ui->canvas, tip.x + TIP_PADDING, rect_centre(tip).y, style, hotspot->tip);
    if (hotspot->shortcut)
        key_cap_draw(ui, tip.x + TIP_PADDING + text + UI_GAP, rect_centre(tip).y, TIP_SIZE,
                     hotspot->shortcut);
}
