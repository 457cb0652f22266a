/* What to make of the land, and what became of the last export. */
#include "game/screens/export_panel.h"
#include "base/memory.h"
#include "export/presets.h"
#include "ui/panels.h"
#include "ui/screen_ui.h"
#include "ui/screens/export_result.h"

enum { COLUMNS = 3, ROWS = 2, ROW = 38 };

static void draw_choices(const Ui *ui, Rect *body, const ExportPreset *chosen)
{
    static const char *const groups[PRESET_GROUP_COUNT] = {"Models", "Engines", "Layers", "Heights"};
    Button tabs[PRESET_GROUP_COUNT];
    for (int i = PRESET_COUNT - 1; i >= 0; i--) {
        const PresetGroup group = export_preset(i)->group;
        tabs[group] = (Button){.label = groups[group],
                               .command = command_with(&export_actions[EXPORT_CHOOSE], i),
                               .chosen = group == chosen->group};
    }
    ui_tabs(ui, cut_top(body, ROW), tabs, PRESET_GROUP_COUNT);
    cut_top(body, UI_GAP);

    const Rect grid = cut_top(body, ROWS * ROW + 4);
    for (int i = 0, place = 0; i < PRESET_COUNT; i++) {
        const ExportPreset *preset = export_preset(i);
        if (preset->group == chosen->group)
            ui_button(ui, rect_cell(grid, COLUMNS, ROWS, 4, place++),
                      &(Button){.label = preset->label,
                                .command = command_with(&export_actions[EXPORT_CHOOSE], i),
                                .chosen = preset == chosen});
    }
    canvas_text(ui->canvas, body->x, body->y + 15, (TextStyle){13, UI_DIM, ALIGN_LEFT, body->width},
                chosen->description);
    cut_top(body, 46);
}

static void draw(const Ui *ui, ScreenMemory *memory)
{
    (void)memory;
    if (game_shows_screen(ui->game, SCREEN_EXPORT_RESULT))
        return;
    const ExportChoice *choice = export_choice_of(ui->game);
    const ExportStatus *status = &ui->status->export;
    Rect body = ui_side_panel(ui, "Export");
    draw_choices(ui, &body, export_preset(choice->preset));

    const Button areas[] = {
        {.label = "The whole map",
         .command = command_with(&export_actions[EXPORT_IN_VIEW], false),
         .chosen = !choice->in_view},
        {.label = "The land in view",
         .command = command_with(&export_actions[EXPORT_IN_VIEW], true),
         .chosen = choice->in_view},
    };
    ui_tabs(ui, cut_top(&body, ROW), areas, COUNT_OF(areas));
    cut_top(&body, UI_GAP);
    ui_button(ui, cut_top(&body, UI_ROW),
              &(Button){ICON_EXPORT, status->running ? "Exporting…" : "Export",
                        .command = command_for(&export_actions[EXPORT_START]), .style = BUTTON_PRIMARY,
                        .disabled = status->running});
    cut_top(&body, 12);
    if (status->running)
        ui_bar(ui, cut_top(&body, 6), status->progress, UI_ACCENT);
    else if (*status->path)
        export_result_draw_brief(ui, body);
}

const ScreenUi export_panel_ui = {COVERS_PANEL, draw};
