#include "ui/screens/export_result.h"

#include "base/maths.h"
#include "game/screens/export_panel.h"
#include "ui/panels.h"
#include "ui/screen_ui.h"

#include <stdio.h>

enum { BRIEF_SIZE = 13, SHEET_SIZE = 15, LINE_GAP = 4, MORE_HEIGHT = 36, SHEET_WIDTH = 520, NO_PAGE = -1 };

typedef struct {
    ShownText text;
    Rgba colour;
} Line;

static int line_count(const ExportStatus *status)
{
    return status->summary.setting_count + 1 + status->summary.line_count;
}

/* The numbers for an engine come first, as they matter most where there is little room. */
static Line line_at(const ExportStatus *status, int index)
{
    const Summary *summary = &status->summary;
    char text[sizeof(ShownText)];
    if (index < summary->setting_count) {
        snprintf(text, sizeof text, "%s = %.7g", summary->settings[index].name,
                 summary->settings[index].value);
        return (Line){ui_shown_text(text), UI_ACCENT};
    }
    if (index == summary->setting_count)
        return (Line){ui_shown_text(status->path), UI_GOOD};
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
    for (int i = 0; i < line_count(&ui->status->export); i++) {
        const Line line = line_at(&ui->status->export, i);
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

void export_result_draw_brief(const Ui *ui, Rect room)
{
    room.height += UI_GAP;
    if (flow_lines(ui, room, BRIEF_SIZE, NO_PAGE).pages > 1)
        ui_button(ui, cut_bottom(&room, MORE_HEIGHT),
                  &(Button){.label = "All the details",
                            .command = command_for(&export_actions[EXPORT_SHOW_RESULT])});
    flow_lines(ui, room, BRIEF_SIZE, 0);
}

static void draw_sheet(const Ui *ui, ScreenMemory *memory)
{
    (void)memory;
    const Rect endless = {.width = min_float(SHEET_WIDTH, ui->width - UI_MARGIN) - 2 * UI_PADDING,
                          .height = INFINITY};
    const float height = flow_lines(ui, endless, SHEET_SIZE, NO_PAGE).last_height;
    Rect body = ui_sheet(ui, "Exported", SHEET_WIDTH, height + UI_ROW + 2 * (UI_GAP + UI_PADDING));
    const Rect footer = cut_bottom(&body, height > body.height ? UI_ROW : 0);
    const int pages = flow_lines(ui, body, SHEET_SIZE, NO_PAGE).pages,
              page = wrap(*export_result_page(ui->game), pages);
    flow_lines(ui, body, SHEET_SIZE, page);
    ui_pager(ui, rect_around(rect_centre(footer), 160, UI_ROW), page, pages,
             command_with(&export_result_page_action, -1), command_with(&export_result_page_action, 1));
}

const ScreenUi export_result_ui = {COVERS_CONTROLS, draw_sheet};
