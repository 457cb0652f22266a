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

void ui_hotspot(const Ui *ui, Hotspot hotspot)
{
    const float scale = ui->canvas->scale;
    const Rect rect = hotspot.rect;
    hotspot.rect = (Rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
    if (ui->hotspots->count < COUNT_OF(ui->hotspots->items))
        ui->hotspots->items[ui->hotspots->count++] = hotspot;
}

const Hotspot *hotspot_at(const Hotspots *hotspots, vec2s pixel)
{
    for (int i = hotspots->count - 1; i >= 0; i--)
        if (rect_holds(hotspots->items[i].rect, pixel))
            return &hotspots->items[i];
    return NULL;
}

void ui_card(const Ui *ui, Rect rect, Rgba colour)
{
    if (colour.a > UI_CARD.a)
        canvas_flush(ui->canvas);
    canvas_box(ui->canvas, rect, 10, colour);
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

static const char *cap_legend(const char *key)
{
    static const char *const legends[][2] = {
        {"Left", "←"},
        {"Right", "→"},
        {"Up", "↑"},
        {"Down", "↓"},
        {"-", "−"},
        {"Shift+Up", "Shift+↑"},
        {"Shift+Down", "Shift+↓"},
        {"PageDown", "PgDn"},
        {"PageUp", "PgUp"},
    };
    for (int i = 0; i < COUNT_OF(legends); i++)
        if (strcmp(key, legends[i][0]) == 0)
            return legends[i][1];
    return key;
}

/* `keys` has spaces between, and is cut up. */
static float draw_caps(const Ui *ui, float x, float y, float size, char *keys)
{
    const TextStyle style = ui_style(size * 0.9F, UI_TEXT, ALIGN_CENTRE);
    const float height = size * 1.42F, gap = size * 0.2F;
    float used = 0;
    char *rest;
    for (const char *key = strtok_r(keys, " ", &rest); key; key = strtok_r(NULL, " ", &rest)) {
        const float width =
            max_float(canvas_measure(ui->canvas, style, cap_legend(key)).x + size * 0.7F, height);
        if (!isnan(x)) {
            canvas_box(ui->canvas, (Rect){x + used, y - height / 2, width, height}, size * 0.33F, UI_WELL);
            canvas_text(ui->canvas, x + used + width / 2, y, style, cap_legend(key));
        }
        used += width + gap;
    }
    return used - gap;
}

float ui_keys(const Ui *ui, float x, float y, float size, const Action *action)
{
    Text keys = {0};
    action_append_keys(action, false, &keys);
    const float width = draw_caps(ui, x, y, size, keys.chars);
    text_free(&keys);
    return width;
}

float ui_hint(const Ui *ui, float x, float y, const char *action, const char *words)
{
    const TextStyle style = ui_style(13, UI_DIM, ALIGN_LEFT);
    Text keys = {0};
    action_append_keys(action_named(action), false, &keys);
    /* One key of a pair is hint enough, but the arrows and the brackets only make sense together. */
    if (strncmp(keys.chars, "Left ", 5) != 0 && strncmp(keys.chars, "Up ", 3) != 0 && keys.chars[0] != '[')
        keys.chars[strcspn(keys.chars, " ")] = '\0';
    const float caps = draw_caps(ui, x, y, style.size, keys.chars) + 6;
    text_free(&keys);
    return caps + (isnan(x) ? canvas_measure(ui->canvas, style, words)
                            : canvas_text(ui->canvas, x + caps, y, style, words))
                      .x;
}

vec2s ui_from_pixels(const Ui *ui, vec2s pixel)
{
    return (vec2s){{pixel.x / ui->canvas->scale, pixel.y / ui->canvas->scale}};
}
