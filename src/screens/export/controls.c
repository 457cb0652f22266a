/* The export panel's controls: what to make, its fields, what that will write, and the button. */
#include "base/memory.h"
#include "game/hud.h"
#include "screens/export/panel.h"

#include <stdio.h>

enum {
    COLUMNS = 3,
    ROW_HEIGHT = 38,
    GRID_GAP = 4,
    LINE_HEIGHT = 19,
    ROOMY_HEIGHT = 400,
    LEAST_SLAB_HEIGHT = 80
};

static Button preset_button(const char *label, int preset, bool chosen)
{
    return (Button){
        .label = label, .command = command_with(&export_actions[EXPORT_CHOOSE], preset), .chosen = chosen};
}

static void draw_presets(const Ui *ui, Rect *body, const ExportPreset *chosen)
{
    static const char *const groups[PRESET_GROUP_COUNT] = {"Models", "Engines", "Layers", "Heights"};
    Button tabs[PRESET_GROUP_COUNT];
    for (int i = PRESET_COUNT - 1; i >= 0; i--) {
        const PresetGroup group = export_preset(i)->group;
        tabs[group] = preset_button(groups[group], i, group == chosen->group);
    }
    ui_tabs(ui, cut_top(body, ROW_HEIGHT), tabs, PRESET_GROUP_COUNT);
    cut_top(body, GRID_GAP);

    Rect row = {0};
    for (int i = 0, place = 0; i < PRESET_COUNT; i++) {
        const ExportPreset *preset = export_preset(i);
        if (preset->group != chosen->group)
            continue;
        if (place % COLUMNS == 0) {
            cut_top(body, GRID_GAP);
            row = cut_top(body, ROW_HEIGHT);
        }
        const Button button = preset_button(preset->label, i, preset == chosen);
        ui_button(ui, rect_cell(row, COLUMNS, 1, GRID_GAP, place++ % COLUMNS), &button);
    }
}

/* Where the map has no true scale, the exaggeration is of the relief as it is drawn. */
static void draw_field(const Ui *ui, Rect rect, int index)
{
    const ExportPanel *panel = export_panel_of(ui->game);
    NumberField field = export_fields[index];
    double value = panel->values[index];
    if (index == EXPORT_EXAGGERATION && !ui->game->terrain->map.ground.cell_source) {
        field.label = "Height factor";
        value = value > 0 ? value : 1;
    } else if (value == 0) {
        field.label = "Exaggeration: auto";
        value = round_to_digits(panel->outlook.forecast.exaggeration, 3);
    }
    number_field_draw(ui, rect, &field, &export_actions[EXPORT_LESS], index, value, NULL);
}

/* Those from `first` up to but not including `end`, side by side. */
static void draw_field_row(const Ui *ui, Rect *body, int first, int end, float gap)
{
    const ExportPanel *panel = export_panel_of(ui->game);
    if (!export_panel_has_field(panel, end - 1))
        return;
    cut_top(body, gap);
    const Rect row = cut_top(body, STEPPER_HEIGHT);
    for (int index = first, place = 0; index < end; index++)
        if (export_panel_has_field(panel, index))
            draw_field(ui, rect_cell(row, end - first, 1, UI_GAP, place++), index);
}

static void describe_print(Text *text, const Forecast *forecast)
{
    const Millimetres print = forecast->print, tile = forecast->tile;
    const bool are_alike = !forecast->has_outline && tile.width * forecast->tiles.width < print.width + 0.5 &&
                           tile.length * forecast->tiles.height < print.length + 0.5;
    text_append(text, "%.0f × %.0f mm, and %.1f mm high", print.width, print.length, print.height);
    if (forecast->file_count > 1)
        text_append(text, "\n%d tiles of %s%.0f × %.0f mm", forecast->file_count, are_alike ? "" : "up to ",
                    tile.width, tile.length);
}

static void describe_grid(Text *text, const Forecast *forecast)
{
    const int tiles = forecast->tiles.width * forecast->tiles.height;
    if (forecast->grid.width > 0)
        text_append(text, "A grid of %d × %d", forecast->grid.width, forecast->grid.height);
    if (tiles > 1)
        text_append(text, "\n%d tiles of up to %d × %d", tiles, forecast->tile_grid.width,
                    forecast->tile_grid.height);
}

/* Takes its height from `body`. It is left out if it does not fit. */
static void draw_paragraph(const Ui *ui, Rect *body, float size, Rgba colour, const char *text)
{
    const TextStyle style = {size, colour, ALIGN_LEFT, body->width};
    const float height = text && *text ? canvas_measure(ui->canvas, style, text).y + 2 : INFINITY;
    if (height <= body->height)
        canvas_text(ui->canvas, body->x, cut_top(body, height).y + LINE_HEIGHT / 2.0F, style, text);
}

static void draw_outlook(const Ui *ui, Rect rect)
{
    const ExportPanel *panel = export_panel_of(ui->game);
    const ExportOutlook *outlook = &panel->outlook;
    const Forecast *forecast = &outlook->forecast;
    canvas_box(ui->canvas, rect, 14, with_alpha(UI_WELL, 0.5F));
    const float padding = clamp_float((rect.height - 3.4F * LINE_HEIGHT) / 2, 2, 12);
    Rect body = {rect.x + 14, rect.y + padding, rect.width - 28, rect.height - padding};
    if (body.height > 8 * LINE_HEIGHT)
        ui_caption(ui, body.x, cut_top(&body, 22).y + 9, ui_style(11, UI_HEADING, ALIGN_LEFT),
                   *export_panel_of(ui->game)->path ? "Export again, and get" : "Will be written");

    Text text = {0};
    if (*outlook->refusal.message) {
        const Error *error = &outlook->refusal;
        const char *cause = error->message + error->cause_offset;
        text_append(&text, "%.*s", length_before_hint(cause, error->hint_length), cause);
        draw_paragraph(ui, &body, 14, UI_BAD, text.chars);
    } else {
        const TextStyle name =
            ui_shrink_to_fit(ui, ui_style(16, UI_TEXT, ALIGN_LEFT), body.width, outlook->name);
        ui_title(ui, body.x, rect_centre(cut_top(&body, LINE_HEIGHT + 2)).y, name, body.width, outlook->name);
        (export_panel_has_field(panel, EXPORT_BASE) ? describe_print : describe_grid)(&text, forecast);
        draw_paragraph(ui, &body, 14, with_alpha(UI_TEXT, outlook->is_fresh ? 1 : 0.4F), text.chars);
        cut_top(&body, GRID_GAP);
        draw_paragraph(ui, &body, 13, UI_DIM, outlook->contents);
        if (body.height > LEAST_SLAB_HEIGHT)
            ui_thumbnail(ui, body, panel->slab, UI_WHITE);
    }
    text_free(&text);
}

static void draw_button(const Ui *ui, Rect row)
{
    const ExportPanel *panel = export_panel_of(ui->game);
    if (!panel->running) {
        ui_button(ui, row,
                  &(Button){ICON_EXPORT, ui->status->on_page ? "Download" : "Export",
                            .command = command_for(&export_actions[EXPORT_START]), .style = BUTTON_PRIMARY,
                            .disabled = *panel->outlook.refusal.message});
        return;
    }
    ui_button(ui, cut_right(&row, 90),
              &(Button){.label = "Stop", .command = command_for(&export_actions[EXPORT_STOP])});
    ui_print(ui, row.x, row.y + 12, ui_style(14, UI_TEXT, ALIGN_LEFT), "Exporting…");
    ui_bar(ui, (Rect){row.x, row.y + 28, row.width - 14, 6}, panel->progress, UI_ACCENT);
}

void export_controls_draw(const Ui *ui, Rect rect)
{
    const ExportPanel *panel = export_panel_of(ui->game);
    const ExportPreset *preset = export_preset(panel->preset);
    const bool is_roomy = rect.height >= ROOMY_HEIGHT;
    const float gap = rect.height >= 1.3F * ROOMY_HEIGHT ? 12 : 2;
    draw_presets(ui, &rect, preset);
    if (is_roomy) {
        cut_top(&rect, max_float(gap, 6));
        draw_paragraph(ui, &rect, 13, UI_DIM, preset->description);
    }
    if (preset->engine) {
        cut_top(&rect, gap / 2);
        ui_toggle(ui, cut_top(&rect, ROW_HEIGHT - 4),
                  &(Button){.label = "With textures and settings, in one .zip",
                            .command = command_for(&export_actions[EXPORT_TEXTURES]),
                            .chosen = panel->has_textures});
    }
    draw_field_row(ui, &rect, EXPORT_SIZE, EXPORT_COLUMNS, gap);
    draw_field_row(ui, &rect, EXPORT_COLUMNS, EXPORT_FIELD_COUNT, gap);
    cut_top(&rect, gap + GRID_GAP);
    draw_button(ui, cut_bottom(&rect, UI_ROW));
    cut_bottom(&rect, gap + GRID_GAP);
    draw_outlook(ui, rect);
}
