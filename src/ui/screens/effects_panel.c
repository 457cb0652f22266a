#include "ui/screens/effects_panel.h"

#include "base/maths.h"

#include <ctype.h>

enum { WIDTH = 330, ROW_HEIGHT = 24, HEADER_HEIGHT = 44, FOOTER_HEIGHT = 118, PADDING = 14 };

static void add_button(const Ui *ui, Rect rect, PanelRow row, const char *action)
{
    ui_hotspot(ui, (Hotspot){HOTSPOT_BUTTON, rect, row, action ? action_named(action) : NULL});
}

static void draw_heading(const Ui *ui, Rect rect, PanelRow row, bool chosen)
{
    const EffectEntry *entry = &ui->game->effects.entries[row.entry];
    const float y = rect.y + ROW_HEIGHT / 2.0F, right = rect.x + rect.width;
    canvas_box(ui->canvas, (Rect){rect.x + 6, y - 7, 26, 14}, 7, entry->on ? UI_ACCENT : UI_WELL);
    canvas_disc(ui->canvas, (vec2s){{rect.x + 13 + 12 * entry->fade, y}}, 5, entry->on ? UI_SOLID : UI_DIM);
    ui_print_within(ui, rect.x + 42, y, ui_style(14, entry->on ? UI_TEXT : UI_DIM, ALIGN_LEFT), 170,
                    entry->effect->name);
    add_button(ui, rect, row, "panel-toggle");
    if (entry->key) {
        canvas_box(ui->canvas, (Rect){right - 78, y - 9, 18, 18}, 4, UI_WELL);
        ui_print(ui, right - 69, y, ui_style(12, UI_TEXT, ALIGN_CENTRE), "%c", toupper(entry->key));
    }
    for (int i = 0; i < 2; i++) {
        const Rect button = {right - 50 + 24 * (float)i, rect.y, 24, ROW_HEIGHT};
        ui_print(ui, button.x + 12, y,
                 ui_style(13, with_alpha(UI_DIM, chosen || entry->on ? 1 : 0.3F), ALIGN_CENTRE),
                 i ? "↓" : "↑");
        add_button(ui, button, row, i ? "panel-later" : "panel-earlier");
    }
}

static void describe_value(char *text, size_t size, const EffectInput *input, float value)
{
    const int choice = effect_input_choice(input, value);
    if (choice >= 0)
        snprintf(text, size, "%s", input->choices[choice].label);
    else if (input->type == EFFECT_BOOL || input->type == EFFECT_EVENT)
        snprintf(text, size, input->type == EFFECT_EVENT ? "press" : value != 0 ? "on" : "off");
    else
        snprintf(text, size, input->type == EFFECT_INTEGER || fabsf(value) >= 100 ? "%.0f" : "%.3g", value);
}

static void draw_field(const Ui *ui, Rect rect, PanelRow row)
{
    static const char *const colour_parts[] = {" red", " green", " blue", " alpha"}, *const point_parts[] = {
                                                                                         " x", " y"};
    const EffectStack *stack = &ui->game->effects;
    const EffectInput *input = panel_input(stack, row);
    const float y = rect.y + ROW_HEIGHT / 2.0F;
    char text[2 * EFFECT_NAME_SIZE];
    snprintf(text, sizeof text, "%s%s", input->name,
             input->type == EFFECT_COLOUR  ? colour_parts[row.field % 4]
             : input->type == EFFECT_POINT ? point_parts[row.field % 2]
                                           : "");
    ui_print_within(ui, rect.x + 42, y, ui_style(12, UI_DIM, ALIGN_LEFT), 92, text);
    describe_value(text, sizeof text, input, panel_value(stack, row));
    ui_print_within(ui, rect.x + rect.width - 6, y, ui_style(12, UI_TEXT, ALIGN_RIGHT), 62, text);

    const Rect track = {rect.x + 140, y - 2, 92, 4};
    const float fraction = panel_fraction(stack, row);
    ui_bar(ui, track, fraction, UI_ACCENT);
    canvas_disc(ui->canvas, (vec2s){{track.x + track.width * fraction, y}}, 5, UI_TEXT);
    add_button(ui, rect, row, NULL);
    ui_hotspot(ui, (Hotspot){HOTSPOT_SLIDER, {track.x, rect.y, track.width, ROW_HEIGHT}, row, NULL});
}

static void draw_footer(const Ui *ui, Rect card, PanelRow chosen)
{
    const float x = card.x + PADDING, top = card.y + card.height - FOOTER_HEIGHT;
    char description[130];
    SDL_utf8strlcpy(description, ui->game->effects.entries[chosen.entry].effect->description,
                    sizeof description);
    canvas_box(ui->canvas, (Rect){x, top + 4, WIDTH - 2 * PADDING, 1}, 0, UI_WELL);
    canvas_text(ui->canvas, x, top + 19, (TextStyle){12, UI_DIM, ALIGN_LEFT, WIDTH - 2 * PADDING},
                description);
    ui_hint(ui, x, top + 74, "panel-toggle", "switch");
    ui_hint(ui, x + 160, top + 74, "panel-less", "adjust");
    ui_hint(ui, x, top + 99, "panel-earlier", "reorder");
    ui_hint(ui, x + 160, top + 99, "save-effects", "save stack");
}

/* How many rows come before `row`. Past the last, that is how many there are. */
static int rows_before(const EffectStack *stack, PanelRow row)
{
    int count = 0;
    for (PanelRow at = {0, PANEL_HEADING}, last = {-1, 0};
         !panel_row_equal(at, row) && !panel_row_equal(at, last); count++) {
        last = at;
        at = panel_step(stack, at, 1);
    }
    return count;
}

void effects_panel_draw(const Ui *ui, int *scroll)
{
    const EffectStack *stack = &ui->game->effects;
    const Rect card = {ui->width - UI_MARGIN - WIDTH, UI_MARGIN, WIDTH, ui->height - 2 * UI_MARGIN};
    ui_card(ui, card, UI_SOLID);
    ui_hotspot(ui, (Hotspot){.rect = card});
    ui_print(ui, card.x + PADDING, card.y + 24, ui_style(18, UI_TEXT, ALIGN_LEFT), "Effects");
    ui_hint(ui, card.x + WIDTH - 84, card.y + 24, "panel", "close");

    const PanelRow chosen = panel_valid_row(stack, ui->game->panel_row);
    const int fit = max_int((int)(card.height - HEADER_HEIGHT - FOOTER_HEIGHT) / ROW_HEIGHT, 1);
    const int count = rows_before(stack, (PanelRow){stack->count, 0}), place = rows_before(stack, chosen);
    *scroll = clamp_int(clamp_int(*scroll, place - fit + 1, place), 0, max_int(count - fit, 0));

    PanelRow row = {0, PANEL_HEADING};
    for (int i = -*scroll; i < min_int(fit, count); i++, row = panel_step(stack, row, 1)) {
        const Rect rect = {card.x + 8, card.y + HEADER_HEIGHT + (float)(i * ROW_HEIGHT), WIDTH - 20,
                           ROW_HEIGHT};
        if (panel_row_equal(row, chosen))
            canvas_box(ui->canvas, rect, 6, UI_WELL);
        if (i >= 0 && row.field == PANEL_HEADING)
            draw_heading(ui, rect, row, row.entry == chosen.entry);
        else if (i >= 0)
            draw_field(ui, rect, row);
    }
    const float a_row = (float)(fit * ROW_HEIGHT) / (float)count;
    if (count > fit)
        canvas_box(ui->canvas,
                   (Rect){card.x + WIDTH - 8, card.y + HEADER_HEIGHT + a_row * (float)*scroll, 3,
                          a_row * (float)fit},
                   2, with_alpha(UI_DIM, 0.5F));
    draw_footer(ui, card, chosen);
}
