#include "game/actions/saving_actions.h"
#include "game/actions/window_actions.h"
#include "game/modes/sculpt/sculpt.h"
#include "ui/mode_hud.h"

static void draw_heading(const Ui *ui, float x, float y, TextStyle style)
{
    ui_print(ui, x, y, style, "SCULPTING");
}

static void draw_brush(const Ui *ui, float x, float y, float width)
{
    const Sculptor *sculptor = sculptor_of(ui->game);
    const TextStyle label = ui_style(13, UI_DIM, ALIGN_LEFT);
    float next = x;
    for (BrushKind kind = 0; kind < BRUSH_COUNT; kind++)
        next +=
            9 + ui_print(ui, next, y, ui_style(13, kind == sculptor->kind ? UI_ACCENT : UI_DIM, ALIGN_LEFT),
                         "%s", brush_name(kind));
    ui_print(ui, x, y + 22, label, "Size");
    ui_bar(ui, (Rect){x + 68, y + 19, width - 68, 6}, (float)sculptor->size / BRUSH_SIZES, UI_ACCENT);
    ui_print(ui, x, y + 42, label, "Strength");
    ui_bar(ui, (Rect){x + 68, y + 39, width - 68, 6}, (float)sculptor->strength / BRUSH_STRENGTHS, UI_ACCENT);
}

const ModeHud sculpt_hud = {
    .left_hints = {{&sculpt_actions[SCULPT_PAINT], "paint"},
                   {&sculpt_actions[SCULPT_NEXT_BRUSH], "brush"},
                   {&sculpt_actions[SCULPT_SMALLER], "size"},
                   {&sculpt_actions[SCULPT_UNDO], "undo"}},
    .right_hints = {{&window_actions[WINDOW_HELP], "all keys"},
                    {&window_actions[WINDOW_BACK], "done"},
                    {&saving_actions[SAVING_SAVE], "save"}},
    .hides_pointer = true,
    .draw_heading = draw_heading,
    .draw_meters = draw_brush,
};
