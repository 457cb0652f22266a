/* What the last export wrote and the settings to type in: in the panel, and on a sheet when that has no room
 * for it all. */
#include "base/memory.h"
#include "screens/export/panel.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { LARGE_SIZE = 17, BRIEF_SIZE = 14, SHEET_SIZE = 15, SHEET_WIDTH = 520, NO_PAGE = -1 };

static void on_turn_page(Game *game, const Command *command)
{
    export_panel_of(game)->result_page += command->x < 0 ? -1 : 1;
}

// clang-format off
const Action export_result_page_action = {"export-result-page", NULL, NULL, ON_PRESS, IN_OWNER, on_turn_page, 0, NULL};
// clang-format on

typedef struct {
    ShownText text;
    Rgba colour;
    const char *label; /* in a column to its left; or NULL */
} Line;

static int line_count(const ExportPanel *panel)
{
    return panel->summary.setting_count + 1 + panel->summary.line_count;
}

/* The numbers for an engine follow the file's name, as they matter most where there is little room. */
static Line line_at(const ExportPanel *panel, int index)
{
    const Summary *summary = &panel->summary;
    char text[sizeof(ShownText)];
    if (index == 0)
        return (Line){ui_shown_text(panel->path), UI_GOOD, NULL};
    if (index <= summary->setting_count) {
        const EngineSetting *setting = &summary->settings[index - 1];
        snprintf(text, sizeof text, "%s = %.7g", setting->name, setting->value);
        return (Line){ui_shown_text(text), UI_TEXT, index == 1 ? "type in" : ""};
    }
    const SummaryLine *line = &summary->lines[index - summary->setting_count - 1];
    snprintf(text, sizeof text, "%.*s", length_before_hint(line->words, line->hint_length), line->words);
    return (Line){ui_shown_text(text), UI_TEXT, line->label};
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
        const float indent = line.label ? 5 * size : 0;
        const TextStyle style = {size, line.colour, ALIGN_LEFT, room.width - indent};
        const float height = canvas_measure(ui->canvas, style, line.text.chars).y + size / 2 - 1;
        if (extent.last_height + height > room.height)
            extent = (Extent){extent.pages + 1, 0};
        const float y = room.y + extent.last_height + 8;
        if (extent.pages - 1 == shown)
            canvas_text(ui->canvas, room.x + indent, y, style, line.text.chars);
        if (extent.pages - 1 == shown && line.label)
            canvas_text(ui->canvas, room.x, y, ui_style(size, UI_DIM, ALIGN_LEFT), line.label);
        extent.last_height += height;
    }
    return extent;
}

void export_result_draw(const Ui *ui, Rect rect)
{
    canvas_box(ui->canvas, rect, 14, with_alpha(UI_WELL, 0.5F));
    Rect body = rect_inset(rect, 14);
    Rect title = cut_top(&body, 36);
    const vec2s tick = {{title.x + 13, title.y + 13}};
    canvas_disc(ui->canvas, tick, 13, UI_GOOD);
    ui_icon(ui, ICON_DONE, tick, 18, UI_INK);
    cut_left(&title, 34);
    ui_title(ui, title.x, tick.y, ui_style(18, UI_TEXT, ALIGN_LEFT), title.width,
             export_panel_of(ui->game)->summary.setting_count > 0 ? "Exported, with settings to type in"
                                                                  : "Exported");

    const Rect footer = cut_bottom(&body, UI_ROW);
    const float size = flow_lines(ui, body, LARGE_SIZE, NO_PAGE).pages == 1 ? LARGE_SIZE : BRIEF_SIZE;
    const Button buttons[] = {
        {ICON_PREVIOUS, "Back to the map", .command = command_for(&export_actions[EXPORT_HIDE_RESULT])},
        {.label = "All the details",
         .command = command_for(&export_actions[EXPORT_SHOW_RESULT]),
         .absent = flow_lines(ui, body, size, 0).pages == 1},
    };
    ui_button_row(ui, footer, ALIGN_LEFT, buttons, COUNT_OF(buttons));
}

static void draw_sheet(const Ui *ui)
{
    const Rect endless = {.width = min_float(SHEET_WIDTH, ui->width - UI_MARGIN) - 2 * UI_PADDING,
                          .height = INFINITY};
    const float height = flow_lines(ui, endless, SHEET_SIZE, NO_PAGE).last_height;
    Rect body = ui_sheet(ui, "Exported", SHEET_WIDTH, height + UI_ROW + 2 * (UI_GAP + UI_PADDING));
    const Rect footer = cut_bottom(&body, height > body.height ? UI_ROW : 0);
    const int pages = flow_lines(ui, body, SHEET_SIZE, NO_PAGE).pages,
              page = wrap(export_panel_of(ui->game)->result_page, pages);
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
};
