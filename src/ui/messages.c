#include "ui/messages.h"

#include "base/maths.h"
#include "ui/title_card.h"
#include "ui/widgets.h"

#include <string.h>

/* Returns the height that it took. */
static float draw_message(const Ui *ui, const char *message, bool is_error, float top)
{
    const ShownText shown = ui_shown_text(message);
    const char *text = shown.chars;
    TextStyle style = ui_style(14, UI_TEXT, ALIGN_CENTRE);
    const float room =
        ui_is_narrow(ui) ? ui->width - 4 * UI_MARGIN : min_float(ui->width - 2 * (TITLE_WIDTH + 44), 720);
    style.wrap = canvas_measure(ui->canvas, style, text).x > room || strchr(text, '\n') ? room : 0;
    const vec2s size = canvas_measure(ui->canvas, style, text);
    canvas_flush(ui->canvas);
    canvas_box(ui->canvas, (Rect){(ui->width - size.x) / 2 - 14, top, size.x + 28, size.y + 16}, 14,
               is_error ? (Rgba){140, 32, 36, 240} : UI_SOLID);
    canvas_text(ui->canvas, ui->width / 2, top + 16.5F, style, text);
    return size.y + 24;
}

static void draw_notice(const Ui *ui, const Notice *notice, float top)
{
    top += draw_message(ui, notice->text, notice->is_error, top);
    if (!notice->offer || ui->game->open_screen_count > 0)
        return;
    const Button button = {.label = notice->offer, .command = notice->offered};
    const float width = ui_button_width(ui, &button);
    const Rect rect = {(ui->width - width) / 2, top, width, UI_ROW};
    canvas_box(ui->canvas, rect, 10, UI_SOLID);
    ui_button(ui, rect, &button);
}

float messages_draw_progress(const Ui *ui, float top)
{
    const float x = ui->width / 2 - 130;
    ui_card(ui, (Rect){x, top, 260, 56}, UI_SOLID);
    ui_print_within(ui, x + 14, top + 19, ui_style(14, UI_TEXT, ALIGN_LEFT), 232, ui->status->task);
    ui_bar(ui, (Rect){x + 14, top + 37, 232, 6}, ui->status->progress, UI_ACCENT);
    return 64;
}

void messages_draw(const Ui *ui, bool errors_only, const char *advice)
{
    const Notice *notice = &ui->game->notice;
    float top = ui_is_narrow(ui) && !errors_only ? (advice ? 78.0F : 102.0F) : UI_MARGIN;
    if (ui->status->task)
        top += messages_draw_progress(ui, top);
    if (ui->status->problem)
        top += draw_message(ui, ui->status->problem, true, top);
    if (notice->ticks_left > 0 && (notice->is_error || !errors_only))
        draw_notice(ui, notice, top);
    else if (advice && *advice && !errors_only)
        draw_message(ui, advice, false, top);
}
