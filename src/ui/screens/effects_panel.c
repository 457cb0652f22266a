/* The panel that lists every effect, with sliders for those that are on. */
#include "game/screens/effects_panel.h"
#include "base/maths.h"
#include "game/actions/effect_actions.h"
#include "ui/key_caps.h"
#include "ui/screen_ui.h"

#include <ctype.h>

enum { WIDTH = 330, ROW_HEIGHT = 24, HEADER_HEIGHT = 44, FOOTER_HEIGHT = 118, PADDING = 14 };

static void add_control(const Ui *ui, HotspotKind kind, Rect rect, PanelRow row, const Action *action)
{
    const Command pick = {.action = &panel_actions[PANEL_PICK], .x = row.entry, .y = row.field};
    ui_hotspot(ui, (Hotspot){.kind = kind, .rect = rect, .first = pick, .command = {.action = action}});
}

static void draw_heading(const Ui *ui, Rect rect, PanelRow row, bool chosen)
{
    const EffectEntry *entry = &ui->game->view.effects.entries[row.entry];
    const float y = rect.y + ROW_HEIGHT / 2.0F, right = rect.x + rect.width;
    canvas_box(ui->canvas, (Rect){rect.x + 6, y - 7, 26, 14}, 7, entry->on ? UI_ACCENT : UI_WELL);
    canvas_disc(ui->canvas, (vec2s){{rect.x + 13 + 12 * entry->fade, y}}, 5, entry->on ? UI_SOLID : UI_DIM);
    ui_print_within(ui, rect.x + 42, y, ui_style(14, entry->on ? UI_TEXT : UI_DIM, ALIGN_LEFT), 170,
                    entry->effect->name);
    add_control(ui, HOTSPOT_BUTTON, rect, row, &panel_actions[PANEL_TOGGLE]);
    if (entry->key) {
        canvas_box(ui->canvas, (Rect){right - 78, y - 9, 18, 18}, 4, UI_WELL);
        ui_print(ui, right - 69, y, ui_style(12, UI_TEXT, ALIGN_CENTRE), "%c", toupper(entry->key));
    }
    for (int i = 0; i < 2; i++) {
        const Rect button = {right - 50 + 24 * (float)i, rect.y, 24, ROW_HEIGHT};
        ui_print(ui, button.x + 12, y,
                 ui_style(13, with_alpha(UI_DIM, chosen || entry->on ? 1 : 0.3F), ALIGN_CENTRE),
                 i ? "↓" : "↑");
        add_control(ui, HOTSPOT_BUTTON, button, row, &panel_actions[i ? PANEL_LATER : PANEL_EARLIER]);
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
    const EffectStack *stack = &ui->game->view.effects;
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
    add_control(ui, HOTSPOT_BUTTON, rect, row, NULL);
    add_control(ui, HOTSPOT_SLIDER, (Rect){track.x, rect.y, track.width, ROW_HEIGHT}, row,
                &panel_actions[PANEL_SLIDE]);
}

static void draw_footer(const Ui *ui, Rect card, PanelRow chosen)
{
    const float x = card.x + PADDING, top = card.y + card.height - FOOTER_HEIGHT;
    char description[130];
    SDL_utf8strlcpy(description, ui->game->view.effects.entries[chosen.entry].effect->description,
                    sizeof description);
    canvas_box(ui->canvas, (Rect){x, top + 4, WIDTH - 2 * PADDING, 1}, 0, UI_WELL);
    canvas_text(ui->canvas, x, top + 19, (TextStyle){12, UI_DIM, ALIGN_LEFT, WIDTH - 2 * PADDING},
                description);
    key_hint_draw(ui, x, top + 74, &panel_actions[PANEL_TOGGLE], "switch");
    key_hint_draw(ui, x + 160, top + 74, &panel_actions[PANEL_LESS], "adjust");
    key_hint_draw(ui, x, top + 99, &panel_actions[PANEL_EARLIER], "reorder");
    key_hint_draw(ui, x + 160, top + 99, &panel_actions[PANEL_SAVE], "save stack");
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

/* It scrolls only to keep the chosen row in sight. */
static void draw(const Ui *ui, ScreenMemory *memory)
{
    const EffectStack *stack = &ui->game->view.effects;
    const Rect card = {ui->width - UI_MARGIN - WIDTH, UI_MARGIN, WIDTH, ui->height - 2 * UI_MARGIN};
    ui_card(ui, card, UI_SOLID);
    ui_hotspot(ui, (Hotspot){.rect = card});
    ui_print(ui, card.x + PADDING, card.y + 24, ui_style(18, UI_TEXT, ALIGN_LEFT), "Effects");
    key_hint_draw(ui, card.x + WIDTH - 84, card.y + 24, &effect_actions[EFFECTS_PANEL], "close");

    const PanelRow chosen = panel_valid_row(stack, *panel_choice(ui->game));
    const int fit = max_int((int)(card.height - HEADER_HEIGHT - FOOTER_HEIGHT) / ROW_HEIGHT, 1);
    const int count = rows_before(stack, (PanelRow){stack->count, 0}), place = rows_before(stack, chosen);
    memory->scroll = clamp_int(clamp_int(memory->scroll, place - fit + 1, place), 0, max_int(count - fit, 0));

    PanelRow row = {0, PANEL_HEADING};
    for (int i = -memory->scroll; i < min_int(fit, count); i++, row = panel_step(stack, row, 1)) {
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
                   (Rect){card.x + WIDTH - 8, card.y + HEADER_HEIGHT + a_row * (float)memory->scroll, 3,
                          a_row * (float)fit},
                   2, with_alpha(UI_DIM, 0.5F));
    draw_footer(ui, card, chosen);
}

const ScreenUi effects_panel_ui = {COVERS_SIDES, draw};
