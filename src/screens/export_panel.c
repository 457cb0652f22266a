/* The export panel, and the sheet that shows the last export's summary when the panel has no room for it all.
 */
#include "base/maths.h"
#include "base/memory.h"
#include "export/export.h"
#include "game/screen.h"
#include "screens/screens.h"
#include "ui/ui.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { COLUMNS = 3, ROW_HEIGHT = 38, GRID_GAP = 4 };
enum { BRIEF_SIZE = 13, SHEET_SIZE = 15, LINE_GAP = 4, MORE_HEIGHT = 36, SHEET_WIDTH = 520, NO_PAGE = -1 };

/* Any number: it wraps round the pages that the window's size gives. */
static int *result_page(const Game *game)
{
    return game->screen_states[SCREEN_EXPORT_RESULT];
}

static void on_choose(Game *game, const Command *command)
{
    export_panel_of(game)->preset = command->x;
}

static void on_choose_area(Game *game, const Command *command)
{
    export_panel_of(game)->in_view = command->x;
}

static void on_show_result(Game *game, const Command *command)
{
    (void)command;
    *result_page(game) = 0;
    game_open_screen(game, SCREEN_EXPORT_RESULT);
}

static void on_turn_page(Game *game, const Command *command)
{
    *result_page(game) += command->x < 0 ? -1 : 1;
}

// clang-format off
const Action export_actions[] = {
    [EXPORT_CHOOSE]  = {"export-as",      NULL, NULL, ON_PRESS, IN_OWNER, on_choose,      0, NULL},
    [EXPORT_IN_VIEW] = {"export-in-view", NULL, NULL, ON_PRESS, IN_OWNER, on_choose_area, 0, NULL},
    [EXPORT_START]   = {"export",         NULL, NULL, ON_PRESS, IN_OWNER, NULL,           0, NULL},
    [EXPORT_SHOW_RESULT] = {"export-result", NULL, NULL, ON_PRESS, IN_OWNER, on_show_result, 0, NULL},
};
const Action export_result_page_action = {"export-result-page", NULL, NULL, ON_PRESS, IN_OWNER, on_turn_page, 0, NULL};
// clang-format on

typedef struct {
    ShownText text;
    Rgba colour;
} Line;

static int line_count(const ExportPanel *panel)
{
    return panel->summary.setting_count + 1 + panel->summary.line_count;
}

/* The numbers for an engine come first, as they matter most where there is little room. */
static Line line_at(const ExportPanel *panel, int index)
{
    const Summary *summary = &panel->summary;
    char text[sizeof(ShownText)];
    if (index < summary->setting_count) {
        snprintf(text, sizeof text, "%s = %.7g", summary->settings[index].name,
                 summary->settings[index].value);
        return (Line){ui_shown_text(text), UI_HEADING};
    }
    if (index == summary->setting_count)
        return (Line){ui_shown_text(panel->path), UI_GOOD};
    const SummaryLine *line = &summary->lines[index - summary->setting_count - 1];
    snprintf(text, sizeof text, "%s: %.*s", line->label, length_before_hint(line->words, line->hint_length),
             line->words);
    return (Line){ui_shown_text(text), UI_DIM};
}

typedef struct {
    int pages;
    float last_height; /* what the last page takes */
} Extent;

/* Fills `room` page after page, and draws the lines of page `shown`. */
static Extent flow_lines(const Ui *ui, Rect room, float size, int shown)
{
    Extent extent = {1, 0};
    for (int i = 0; i < line_count(export_panel_of(ui->game)); i++) {
        const Line line = line_at(export_panel_of(ui->game), i);
        const TextStyle style = {size, line.colour, ALIGN_LEFT, room.width};
        const float height = canvas_measure(ui->canvas, style, line.text.chars).y + LINE_GAP;
        if (extent.last_height + height > room.height)
            extent = (Extent){extent.pages + 1, 0};
        if (extent.pages - 1 == shown)
            canvas_text(ui->canvas, room.x, room.y + extent.last_height + 8, style, line.text.chars);
        extent.last_height += height;
    }
    return extent;
}

/* Where `room` is too small for all of it, a button leads to the sheet. */
static void draw_brief_result(const Ui *ui, Rect room)
{
    room.height += UI_GAP;
    if (flow_lines(ui, room, BRIEF_SIZE, NO_PAGE).pages > 1)
        ui_button(ui, cut_bottom(&room, MORE_HEIGHT),
                  &(Button){.label = "All the details",
                            .command = command_for(&export_actions[EXPORT_SHOW_RESULT])});
    flow_lines(ui, room, BRIEF_SIZE, 0);
}

static void draw_sheet(const Ui *ui)
{
    const Rect endless = {.width = min_float(SHEET_WIDTH, ui->width - UI_MARGIN) - 2 * UI_PADDING,
                          .height = INFINITY};
    const float height = flow_lines(ui, endless, SHEET_SIZE, NO_PAGE).last_height;
    Rect body = ui_sheet(ui, "Exported", SHEET_WIDTH, height + UI_ROW + 2 * (UI_GAP + UI_PADDING));
    const Rect footer = cut_bottom(&body, height > body.height ? UI_ROW : 0);
    const int pages = flow_lines(ui, body, SHEET_SIZE, NO_PAGE).pages,
              page = wrap(*result_page(ui->game), pages);
    flow_lines(ui, body, SHEET_SIZE, page);
    ui_pager(ui, rect_around(rect_centre(footer), 160, UI_ROW), page, pages,
             command_with(&export_result_page_action, -1), command_with(&export_result_page_action, 1));
}

const Screen export_result_screen = {
    .draw = draw_sheet,
    .cover = COVERS_CONTROLS,
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, &export_result_page_action, 1},
    .state_size = sizeof(int),
};

/* Enough for the fullest tab, so that the controls below stay put when the tab changes. */
static int preset_rows(void)
{
    int counts[PRESET_GROUP_COUNT] = {0}, most = 0;
    for (int i = 0; i < PRESET_COUNT; i++)
        most = max_int(most, ++counts[export_preset(i)->group]);
    return (most + COLUMNS - 1) / COLUMNS;
}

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
    ui_tabs(ui, cut_top(body, ROW_HEIGHT), tabs, PRESET_GROUP_COUNT);
    cut_top(body, UI_GAP);

    const int rows = preset_rows();
    const Rect grid = cut_top(body, (float)(rows * ROW_HEIGHT + (rows - 1) * GRID_GAP));
    for (int i = 0, place = 0; i < PRESET_COUNT; i++) {
        const ExportPreset *preset = export_preset(i);
        if (preset->group == chosen->group)
            ui_button(ui, rect_cell(grid, COLUMNS, rows, GRID_GAP, place++),
                      &(Button){.label = preset->label,
                                .command = command_with(&export_actions[EXPORT_CHOOSE], i),
                                .chosen = preset == chosen});
    }
    canvas_text(ui->canvas, body->x, body->y + 15, (TextStyle){13, UI_DIM, ALIGN_LEFT, body->width},
                chosen->description);
    cut_top(body, 46);
}

static void draw(const Ui *ui)
{
    if (game_shows_screen(ui->game, SCREEN_EXPORT_RESULT))
        return;
    const ExportPanel *panel = export_panel_of(ui->game);

    Rect body = ui_side_panel(ui, "Export");
    draw_choices(ui, &body, export_preset(panel->preset));

    const Button areas[] = {
        {.label = "The whole map",
         .command = command_with(&export_actions[EXPORT_IN_VIEW], false),
         .chosen = !panel->in_view},
        {.label = "The land in view",
         .command = command_with(&export_actions[EXPORT_IN_VIEW], true),
         .chosen = panel->in_view},
    };
    ui_tabs(ui, cut_top(&body, ROW_HEIGHT), areas, COUNT_OF(areas));
    cut_top(&body, UI_GAP);
    ui_button(ui, cut_top(&body, UI_ROW),
              &(Button){ICON_EXPORT, panel->running ? "Exporting…" : "Export",
                        .command = command_for(&export_actions[EXPORT_START]), .style = BUTTON_PRIMARY,
                        .disabled = panel->running});
    cut_top(&body, 12);
    if (panel->running)
        ui_bar(ui, cut_top(&body, 6), panel->progress, UI_ACCENT);
    else if (*panel->path)
        draw_brief_result(ui, body);
}

const Screen export_panel_screen = {
    .draw = draw,
    .cover = COVERS_PANEL,
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, export_actions, EXPORT_ACTION_COUNT},
    .scopes = IN_VIEW | IN_ROAM,
    .state_size = sizeof(ExportPanel),
};
