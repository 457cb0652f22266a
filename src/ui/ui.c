#include "ui/ui.h"

#include "base/maths.h"
#include "base/memory.h"

#include <stdarg.h>

float ui_scale_for(Size size)
{
    const float width = (float)size.width, height = (float)size.height;
    return max_float(min_float(width / 1280, height / 720),
                     min_float(0.9F, min_float(width / 800, height / 480)));
}

HotspotId ui_hotspot(const Ui *ui, Hotspot hotspot)
{
    const float scale = ui->canvas->scale;
    const Rect rect = hotspot.rect;
    hotspot.rect = (Rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
    return hotspots_add(ui->hotspots, hotspot);
}

void ui_icon(const Ui *ui, Icon icon, vec2s centre, float size, Rgba colour)
{
    icons_draw(ui->icons, ui->canvas, icon, centre, size, colour);
}

void ui_card(const Ui *ui, Rect rect, Rgba colour)
{
    if (colour.a > UI_CARD.a)
        canvas_flush(ui->canvas);
    canvas_box(ui->canvas, rect, 14, colour);
    ui_hotspot(ui, (Hotspot){.rect = rect});
}

void ui_bar(const Ui *ui, Rect rect, float fraction, Rgba colour)
{
    canvas_box(ui->canvas, rect, rect.height, UI_WELL);
    rect.width *= clamp_float(fraction, 0, 1);
    if (rect.width > 0)
        canvas_box(ui->canvas, rect, rect.height, colour);
}

float ui_print(const Ui *ui, float x, float y, TextStyle style, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(ui->canvas, x, y, style, text).x;
}

float ui_print_within(const Ui *ui, float x, float y, TextStyle style, float room, const char *text)
{
    const float width = canvas_measure(ui->canvas, style, text).x;
    if (width <= room)
        return canvas_text(ui->canvas, x, y, style, text).x;
    int kept = (int)((float)strlen(text) * max_float(room - 1.5F * style.size, 0) / width);
    while (kept > 0 && (text[kept] & 0xc0) == 0x80)
        kept--; /* not in the middle of a letter */
    return ui_print(ui, x, y, style, "%.*s…", kept, text);
}

vec2s ui_from_pixels(const Ui *ui, vec2s pixel)
{
    return (vec2s){{pixel.x / ui->canvas->scale, pixel.y / ui->canvas->scale}};
}
