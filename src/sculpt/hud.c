/* The sculpting HUD: the brush's outline, the ruler, the card of options, and the toolbar. */
#include "game/hud.h"
#include "base/maths.h"
#include "base/memory.h"
#include "formats/map_ground.h"
#include "game/actions.h"
#include "sculpt/sculpt.h"
#include "terrain/units.h"
#include "ui/canvas.h"
#include "ui/widgets.h"

#include <cglm/struct.h>
#include <stdio.h>

enum { OUTLINE_SEGMENTS = 64, PROFILE_SAMPLES = 64 };
enum { PROFILE_HEIGHT = 56, SLIDER_HEIGHT = 40, CARD_PADDING = 14 };

/* Where the ground at x, y is on screen, if it is on the slab. */
static bool find_point(const Ui *ui, double x, double y, vec2s *point)
{
    const Grid *grid = land_grid(ui->renderer);
    const Cell cell = {(int)floor(x), (int)floor(y)};
    if (!grid_holds(grid, cell))
        return false;
    const vec2s place = lattice_from_map(&grid->lattice, x, y);
    const vec2s middle = {{floorf(place.x) + 0.5F, floorf(place.y) + 0.5F}};
    const vec2s from_middle = glms_vec2_sub(projection_point(&grid->projection, place, 0),
                                            projection_point(&grid->projection, middle, 0));
    *point = ui_from_pixels(ui, glms_vec2_add(grid_cell_point(grid, &ui->game->view, cell), from_middle));
    return true;
}

/* Unlike the tint on the ground, the outline is as bright at night as at noon. */
static void draw_brush_outline(const Ui *ui)
{
    const Highlight *brush = &ui->game->view.decor.highlight;
    if (!brush->tint)
        return;
    vec2s points[OUTLINE_SEGMENTS + 1];
    bool shown[OUTLINE_SEGMENTS + 1];
    for (int i = 0; i <= OUTLINE_SEGMENTS; i++) {
        const double angle = 2 * GLM_PI * i / OUTLINE_SEGMENTS;
        shown[i] = find_point(ui, brush->centre.x + 0.5 + brush->radius * cos(angle),
                              brush->centre.y + 0.5 + brush->radius * sin(angle), &points[i]);
    }
    /* A dark line under the light one shows on snow. */
    for (int light = 0; light < 2; light++)
        for (int i = 0; i < OUTLINE_SEGMENTS; i++)
            if (shown[i] && shown[i + 1])
                canvas_line(ui->canvas, points[i], points[i + 1], light ? 1.75F : 3.5F,
                            light ? UI_INK : UI_SHADE);
}

static Cell cell_along(const Sculptor *sculptor, int sample)
{
    const float share = (float)sample / (PROFILE_SAMPLES - 1);
    return (Cell){sculptor->first.x + (int)lroundf(share * (float)(sculptor->last.x - sculptor->first.x)),
                  sculptor->first.y + (int)lroundf(share * (float)(sculptor->last.y - sculptor->first.y))};
}

/* The ramp shows the same line. */
static void draw_ruler_line(const Ui *ui)
{
    const Sculptor *sculptor = sculptor_of(ui->game);
    if (!sculptor->has_line)
        return;
    const vec2s ends[] = {ui_cell_point(ui, sculptor->first), ui_cell_point(ui, sculptor->last)};
    canvas_line(ui->canvas, ends[0], ends[1], 5, UI_CARD);
    canvas_line(ui->canvas, ends[0], ends[1], 2.5F, UI_ACCENT);
    for (int i = 0; i < 2; i++) {
        canvas_disc(ui->canvas, ends[i], 6, UI_SOLID);
        canvas_disc(ui->canvas, ends[i], 4, i ? UI_ACCENT : UI_TEXT);
    }
}

static void draw_profile(const Ui *ui, Rect area, const float heights[PROFILE_SAMPLES])
{
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < PROFILE_SAMPLES; i++) {
        low = min_float(heights[i], low);
        high = max_float(heights[i], high);
    }
    for (int i = 0; i < PROFILE_SAMPLES; i++) {
        Rect column = rect_cell(area, PROFILE_SAMPLES, 1, 0, i);
        column.width += 0.6F;
        const float share = high > low ? (heights[i] - low) / (high - low) : 0.5F;
        if (!isnan(heights[i]))
            canvas_box(ui->canvas, cut_bottom(&column, lerp(4, area.height, share)), 0, UI_ACCENT);
    }
}

/* Distance, rise and a profile. `card` gives the corner and the width. */
static void draw_ruler_card(const Ui *ui, Rect card)
{
    const Sculptor *sculptor = sculptor_of(ui->game);
    const Heightmap *map = &ui->game->terrain->map;
    if (!sculptor->has_line)
        return;
    float heights[PROFILE_SAMPLES];
    for (int i = 0; i < PROFILE_SAMPLES; i++)
        heights[i] = heightmap_at(map, cell_along(sculptor, i).x, cell_along(sculptor, i).y);
    const Ground *ground = &map->ground;
    const bool is_measured = ground->cell_source && ground->unit_source && ui->status->file;
    const double east = sculptor->last.x - sculptor->first.x, south = sculptor->last.y - sculptor->first.y;
    const int middle_row = wrap(cell_along(sculptor, PROFILE_SAMPLES / 2).y, map->height);
    const CellSize row = is_measured ? map_ground_row_scale(ui->status->file, middle_row) : (CellSize){0};
    const double metres =
        hypot(east * ground->cell.width * row.width, south * ground->cell.length * row.length);
    const float rise = heights[PROFILE_SAMPLES - 1] - heights[0];

    card.height = PROFILE_HEIGHT + 78;
    ui_card(ui, card, UI_CARD);
    Rect body = rect_inset(card, 14);
    const TextStyle label = ui_style(14, UI_DIM, ALIGN_LEFT), value = ui_style(14, UI_TEXT, ALIGN_RIGHT);
    const float right = body.x + body.width;
    ui_print(ui, body.x, body.y + 8, label, "Distance");
    if (is_measured)
        ui_print(ui, right, body.y + 8, value, metres < 10000 ? "%.0f m" : "%.1f km",
                 metres < 10000 ? metres : metres / 1000);
    else
        ui_print(ui, right, body.y + 8, value, "%.1f cells", hypot(east, south));
    /* Heights without units are shown as percentages elsewhere, but beside a distance a rise must be a
     * length. */
    HeightText risen = rise_text(map, rise);
    if (is_measured && !ground->is_real)
        snprintf(risen.chars, sizeof risen.chars, "%.0f m", rise * ground->metres_per_unit);
    ui_print(ui, body.x, body.y + 30, label, "Rise");
    if (is_measured && metres > 0 && !isnan(rise))
        ui_print(ui, right, body.y + 30, value, "%s, %.1f°", risen.chars,
                 glm_deg((float)atan(rise * ground->metres_per_unit / metres)));
    else
        ui_print(ui, right, body.y + 30, value, "%s", isnan(rise) ? "no data" : risen.chars);
    draw_profile(ui, cut_bottom(&body, PROFILE_HEIGHT), heights);
}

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
              &(Slider){"Erode it all by", text, .fraction = sculptor->erosion, .steps = 20,
                        .command = command_for(&sculpt_actions[SCULPT_SET_EROSION])});
}

static void draw_flatten_button(const Ui *ui, Rect row)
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

static void draw_reshape_button(const Ui *ui, Rect row, const char *label, float erosion)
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
    /* Voids are filled all at once, so it is enough to check the first. */
    const bool fills = isnan(ui->game->terrain->map.samples[ui->game->terrain->survey.first_missing]);
    const int sliders = 1 + (sculptor->tool != SCULPT_TOOL_RAMP) + erodes;
    Rect card = {UI_MARGIN, UI_MARGIN + TITLE_HEIGHT + UI_GAP, TITLE_WIDTH,
                 (float)(sliders * SLIDER_HEIGHT) + 2 * UI_GAP};
    if (sculptor->tool == SCULPT_TOOL_RULER) {
        draw_ruler_card(ui, card);
        return;
    }
    card.height += (float)((erodes || flattens) + fills) * UI_ROW;
    ui_card(ui, card, UI_CARD);
    Rect body = {card.x + CARD_PADDING, card.y + UI_GAP, card.width - 2 * CARD_PADDING,
                 card.height - 2 * UI_GAP};
    draw_sliders(ui, &body, sculptor);
    if (erodes)
        draw_reshape_button(ui, cut_button(&body), "Erode it all", sculptor->erosion);
    if (flattens)
        draw_flatten_button(ui, cut_button(&body));
    if (fills)
        draw_reshape_button(ui, cut_button(&body), "Fill all missing cells", 0);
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
    draw_brush_outline(ui);
    draw_ruler_line(ui);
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
