#include "ui/ui.h"

#include "base/maths.h"
#include "base/memory.h"
#include "platform/host.h"

#include <stdarg.h>

float ui_scale_for(Size size, float density)
{
    const float width = (float)size.width, height = (float)size.height;
    const float in_proportion = min_float(width / 1280, height / 720);
    return max_float(in_proportion, min_float(0.85F * max_float(density, 1), min_float(width, height) / 440));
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

ShownText ui_shown_text(const char *text)
{
    ShownText shown;
    SDL_utf8strlcpy(shown.chars, text, sizeof shown.chars);
    host_strip_virtual_folders(shown.chars);
    return shown;
}

TextStyle ui_shrink_to_fit(const Ui *ui, TextStyle style, float room, const char *text)
{
    const float least = 0.75F * style.size;
    while (style.size > least && canvas_measure(ui->canvas, style, text).x > room)
        style.size -= 1 / ui->canvas->scale;
    return style;
}

vec2s ui_from_pixels(const Ui *ui, vec2s pixel)
{
    return (vec2s){{pixel.x / ui->canvas->scale, pixel.y / ui->canvas->scale}};
}

void ui_badge(const Ui *ui, vec2s centre, Icon icon, const char *text, Rgba colour)
{
    const TextStyle style = ui_style(14, colour, ALIGN_LEFT);
    const float icon_width = icon ? 18.0F : 0.0F,
                text_width = text ? canvas_measure(ui->canvas, style, text).x + 6 : 0;
    const float width = max_float(icon_width + text_width + 8, 24),
                left = centre.x - (icon_width + text_width) / 2;
    canvas_box(ui->canvas, (Rect){centre.x - width / 2, centre.y - 12, width, 24}, 12,
               with_alpha(UI_SOLID, (float)colour.a / 280));
    if (icon)
        ui_icon(ui, icon, (vec2s){{left + 9, centre.y}}, 17, colour);
    if (text)
        canvas_text(ui->canvas, left + icon_width + 3, centre.y, style, text);
}
