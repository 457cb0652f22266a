/* Draws an action's keys as key caps, on their own, in hints and in the tooltip. */
#include "ui/widgets.h"

#include "base/maths.h"
#include "base/memory.h"

#include <string.h>

enum { MAX_CAPS = 6, HINT_SIZE = 13, HINT_GAP = 6 };

/* Multiples of the text's size. */
static const float LEGEND_SIZE = 0.9F, CAP_HEIGHT = 1.42F, CAP_PADDING = 0.7F, CAP_GAP = 0.2F,
                   CAP_RADIUS = 0.33F, WIDEST_LINE = 11;

typedef struct {
    char legends[MAX_CAPS][24];
    float widths[MAX_CAPS];
    int count;
    float size, width;
} Caps;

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

static Caps lay_out_caps(const Ui *ui, float size, const ActionGroup *group, const Action *action,
                         int max_count)
{
    Caps caps = {.size = size, .width = -size * CAP_GAP};
    Text keys = {0};
    action_append_keys(group, action, false, &keys);
    char *rest;
    for (const char *key = SDL_strtokr(keys.chars, " ", &rest); key && caps.count < max_count;
         key = SDL_strtokr(NULL, " ", &rest)) {
        const char *legend = cap_legend(key);
        const float text =
            canvas_measure(ui->canvas, ui_style(size * LEGEND_SIZE, UI_TEXT, ALIGN_CENTRE), legend).x;
        SDL_strlcpy(caps.legends[caps.count], legend, sizeof caps.legends[0]);
        caps.widths[caps.count] = max_float(text + size * CAP_PADDING, size * CAP_HEIGHT);
        caps.width += caps.widths[caps.count++] + size * CAP_GAP;
    }
    text_free(&keys);
    return caps;
}

static void draw_caps(const Ui *ui, float x, float y, const Caps *caps)
{
    const TextStyle style = ui_style(caps->size * LEGEND_SIZE, UI_TEXT, ALIGN_CENTRE);
    const float height = caps->size * CAP_HEIGHT;
    for (int i = 0; i < caps->count; i++) {
        canvas_box(ui->canvas, (Rect){x, y - height / 2, caps->widths[i], height}, caps->size * CAP_RADIUS,
                   UI_WELL);
        canvas_text(ui->canvas, x + caps->widths[i] / 2, y, style, caps->legends[i]);
        x += caps->widths[i] + caps->size * CAP_GAP;
    }
}

/* A line that is too wide drops its last key. */
static Caps line_caps(const Ui *ui, float size, const ActionGroup *group, const Action *action)
{
    const Caps all = lay_out_caps(ui, size, group, action, MAX_CAPS);
    return all.count > 2 && all.width > WIDEST_LINE * size
               ? lay_out_caps(ui, size, group, action, all.count - 1)
               : all;
}

void key_caps_draw(const Ui *ui, float x, float y, float size, const ActionGroup *group, const Action *action)
{
    const Caps caps = line_caps(ui, size, group, action);
    draw_caps(ui, x, y, &caps);
}

float key_caps_width(const Ui *ui, float size, const ActionGroup *group, const Action *action)
{
    return line_caps(ui, size, group, action).width;
}

void key_cap_draw(const Ui *ui, float x, float y, float size, const Action *action)
{
    const Caps caps = lay_out_caps(ui, size, NULL, action, 1);
    draw_caps(ui, x, y, &caps);
}

float key_cap_width(const Ui *ui, float size, const Action *action)
{
    return lay_out_caps(ui, size, NULL, action, 1).width;
}

/* A hint shows only the first key, except for the arrows and the brackets, which only make sense together. */
static Caps hint_caps(const Ui *ui, const ActionGroup *group, const Action *action)
{
    const char *key = action->keys;
    const bool together = strcmp(key, "Left") == 0 || strcmp(key, "Up") == 0 || strcmp(key, "[") == 0;
    return lay_out_caps(ui, HINT_SIZE, group, action, together ? MAX_CAPS : 1);
}

float key_hint_draw(const Ui *ui, float x, float y, const ActionGroup *group, const Action *action,
                    const char *words)
{
    const Caps caps = hint_caps(ui, group, action);
    draw_caps(ui, x, y, &caps);
    const float lead = caps.width + HINT_GAP;
    return lead + canvas_text(ui->canvas, x + lead, y, ui_style(HINT_SIZE, UI_DIM, ALIGN_LEFT), words).x;
}

float key_hint_width(const Ui *ui, const ActionGroup *group, const Action *action, const char *words)
{
    return hint_caps(ui, group, action).width + HINT_GAP +
           canvas_measure(ui->canvas, ui_style(HINT_SIZE, UI_DIM, ALIGN_LEFT), words).x;
}

enum { TIP_HEIGHT = 30, TIP_PADDING = 10, TIP_DISTANCE = 10, TIP_SIZE = 14 };

void tooltip_draw(const Ui *ui)
{
    const Hotspots *all = ui->hotspots;
    const Hotspot *hotspot = hotspot_with_id(all, all->focused ? all->focused : all->hovered);
    if (!hotspot || !*hotspot->tip || ui->by_touch)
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
    canvas_raised_box(ui->canvas, tip, 12, UI_LIFT, UI_WHITE);
    canvas_text(ui->canvas, tip.x + TIP_PADDING, rect_centre(tip).y, style, hotspot->tip);
    if (hotspot->shortcut)
        key_cap_draw(ui, tip.x + TIP_PADDING + text + UI_GAP, rect_centre(tip).y, TIP_SIZE,
                     hotspot->shortcut);
}
