#include "game/hud.h"
#include "base/memory.h"
#include "game/actions.h"
#include "sculpt/sculpt.h"
#include "terrain/units.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { SLIDER_HEIGHT = 40, CARD_PADDING = 14 };

static void draw_heading(const Ui *ui, float x, float y, TextStyle style)
{
    ui_print(ui, x, y, style, "SCULPTING");
}

static void draw_slider(const Ui *ui, Rect *body, const char *label, const char *text, int action, int value,
                        int most)
{
    ui_slider(ui, cut_top(body, SLIDER_HEIGHT),
              &(Slider){label, text, .fraction = (float)(value - 1) / (float)(most - 1), .steps = most - 1,
                        .command = command_for(&sculpt_actions[action])});
}

static void draw_sliders(const Ui *ui, Rect *body, const Sculptor *sculptor)
{
    char text[32];
    snprintf(text, sizeof text, "%.0f cells wide",
             2 * sculptor_radius(sculptor, camera_span(&ui->game->view.camera)));
    draw_slider(ui, body, "Size", text, SCULPT_SET_SIZE, sculptor->size, BRUSH_SIZES);
    if (sculptor->tool == SCULPT_TOOL_RAMP)
        return;
    snprintf(text, sizeof text, "%d%%", 100 * sculptor->strength / BRUSH_STRENGTHS);
    draw_slider(ui, body, "Strength", text, SCULPT_SET_STRENGTH, sculptor->strength, BRUSH_STRENGTHS);
    if (sculptor->tool != SCULPT_TOOL_ERODE)
        return;
    snprintf(text, sizeof text, "%.0f%%", 100 * sculptor->erosion);
    ui_slider(ui, cut_top(body, SLIDER_HEIGHT),
              &(Slider){"For the whole map", text, .fraction = sculptor->erosion, .steps = 20,
                        .command = command_for(&sculpt_actions[SCULPT_SET_EROSION])});
}

static void draw_flattening(const Ui *ui, Rect row)
{
    const Heightmap *map = &ui->game->terrain->map;
    const float level = sculptor_of(ui->game)->typed_level;
    char label[64] = "To a typed height…";
    if (!isnan(level))
        snprintf(label, sizeof label, "To %g%s", height_to_shown(map, level), height_unit(map));
    ui_button(ui, row,
              &(Button){.label = label,
                        .command = command_for(&sculpt_actions[SCULPT_TYPE_HEIGHT]),
                        .chosen = !isnan(level)});
}

static void draw_reshaping(const Ui *ui, Rect row, const char *label, float erosion)
{
    const Command start = {.action = &sculpt_actions[SCULPT_START_RESHAPING], .amount = erosion};
    ui_button(ui, row, &(Button){.label = label, .command = start, .disabled = ui->status->task});
}

static Rect cut_button(Rect *body)
{
    const Rect row = cut_top(body, UI_ROW);
    return (Rect){row.x, row.y + 3, row.width, UI_ROW - 8};
}

/* Under the title card: what can be set for the tool in hand. */
static void draw_options(const Ui *ui)
{
    const Sculptor *sculptor = sculptor_of(ui->game);
    const bool erodes = sculptor->tool == SCULPT_TOOL_ERODE, flattens = sculptor->tool == BRUSH_FLATTEN;
    /* Voids are filled all at once, so one of them speaks for the rest. */
    const bool fills = isnan(ui->game->terrain->map.samples[ui->game->terrain->survey.first_missing]);
    const int sliders = 1 + (sculptor->tool != SCULPT_TOOL_RAMP) + erodes;
    Rect card = {UI_MARGIN, UI_MARGIN + TITLE_HEIGHT + UI_GAP, TITLE_WIDTH,
                 (float)(sliders * SLIDER_HEIGHT) + 2 * UI_GAP};
    if (sculptor->tool == SCULPT_TOOL_RULER) {
        ruler_draw_card(ui, card);
        return;
    }
    card.height += (float)((erodes || flattens) + fills) * UI_ROW;
    ui_card(ui, card, UI_CARD);
    Rect body = {card.x + CARD_PADDING, card.y + UI_GAP, card.width - 2 * CARD_PADDING,
                 card.height - 2 * UI_GAP};
    draw_sliders(ui, &body, sculptor);
    if (erodes)
        draw_reshaping(ui, cut_button(&body), "Erode it all", sculptor->erosion);
    if (flattens)
        draw_flattening(ui, cut_button(&body));
    if (fills)
        draw_reshaping(ui, cut_button(&body), "Fill all missing cells", 0);
}

static void draw_controls(const Ui *ui)
{
    static const Icon icons[SCULPT_TOOL_COUNT] = {ICON_RAISE, ICON_LOWER, ICON_SMOOTH, ICON_FLATTEN,
                                                  ICON_ERODE, ICON_RAMP,  ICON_RULER};
    static const char *const tips[SCULPT_TOOL_COUNT] = {
        "Raise the ground",         "Lower the ground",      "Smooth out bumps",
        "Flatten to one height",    "Erode gullies into it", "Lay a ramp between two points",
        "Measure distance and rise"};
    const UndoHistory *history = ui->game->history;
    Button buttons[] = {
        [SCULPT_TOOL_COUNT + 1] = {ICON_UNDO, "Undo", .command = command_for(&sculpt_actions[SCULPT_UNDO]),
                                   .disabled = history->done == 0},
        {ICON_REDO, "Redo", .command = command_for(&sculpt_actions[SCULPT_REDO]),
         .disabled = history->done == history->count},
        {ICON_SAVE, "Save", .command = command_for(&saving_actions[SAVING_SAVE]),
         .tip = "Keep the edits; the original stays as it is"},
        {ICON_SAVE_AS, "Save as", .command = command_for(&saving_actions[SAVING_SAVE_AS]),
         .tip = ui->status->on_page ? "Choose the name" : "Choose the name and the folder"},
        {ICON_DONE, "Done", .command = command_for(&sculpt_actions[SCULPT_TOGGLE])},
    };
    for (int tool = 0; tool < SCULPT_TOOL_COUNT; tool++)
        buttons[tool] = (Button){icons[tool], sculptor_tool_name(tool),
                                 .command = command_with(&sculpt_actions[SCULPT_CHOOSE_TOOL], tool),
                                 .chosen = tool == sculptor_of(ui->game)->tool, .tip = tips[tool]};
    ui_toolbar(ui, buttons, COUNT_OF(buttons));
    draw_options(ui);
}

static void draw_guides(const Ui *ui)
{
    brush_ring_draw(ui);
    ruler_draw_line(ui);
}

static const char *advice(const Ui *ui)
{
    const Sculptor *sculptor = sculptor_of(ui->game);
    if (ui_is_narrow(ui) || sculptor->has_line)
        return NULL;
    if (sculptor_draws_lines(sculptor))
        return "Drag from one point to another";
    if (ui->game->history->count > 0)
        return NULL;
    return ui->by_touch
               ? "Hold a finger on the land to shape it. Two fingers move the view"
               : "Hold the button on the land to shape it. The right button or the arrows move the view";
}

const ModeHud sculpt_hud = {.hides_pointer = true,
                            .draw_heading = draw_heading,
                            .draw_controls = draw_controls,
                            .draw_guides = draw_guides,
                            .advice = advice};
