#include "game/hud.h"
#include "base/maths.h"
#include "base/memory.h"
#include "beacons/beacons.h"
#include "game/actions.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { STEPS_TO_READ = 4 };

/* The bar's dim part is what the cheapest way on will need, and its bright part is what is left to waste. */
void round_hud_draw_meters(const Ui *ui, float x, float y, float width)
{
    const Round *round = &beacons_of(ui->game)->round;
    for (int leg = 0; leg < LEGS; leg++)
        ui_icon(ui, ICON_FLAG, (vec2s){{x + 7 + 17 * (float)leg, y}}, 17,
                leg < round->leg    ? UI_ACCENT
                : leg == round->leg ? UI_DIM
                                    : UI_WELL);
    if (round->phase == ROUND_WON)
        return;
    const float left = 1 - round->gray, full = (float)course_energy(&round->course, round->leg);
    const Rgba colour = left > 0.6F ? UI_GOOD : left > 0.3F ? UI_ACCENT : UI_BAD;
    ui_print(ui, x + width, y, ui_style(17, colour, ALIGN_RIGHT), "Energy %d", max_int(round->energy, 0));
    const Rect bar = {x, y + 16, width, 9};
    ui_bar(ui, bar, (float)round->energy / full, colour);
    const float needed = clamp_float((float)(round->energy - max_int(round_spare(round), 0)) / full, 0, 1);
    canvas_box(ui->canvas, (Rect){bar.x, bar.y, bar.width * needed, bar.height}, bar.height,
               (Rgba){16, 22, 38, 110});
    ui_print(ui, x, y + 36, ui_style(11, UI_DIM, ALIGN_LEFT), "needed");
    ui_print(ui, x + width, y + 36, ui_style(11, colour, ALIGN_RIGHT), "to spare");
}

/* Over the toolbar. It takes no clicks, as the land behind it may be where the player wants to go. */
static void draw_note(const Ui *ui, const char *title, Rgba colour, const char *text)
{
    const TextStyle style = {14, UI_DIM, ALIGN_LEFT, min_float(560, ui->width - 4 * UI_MARGIN)};
    const vec2s size = canvas_measure(ui->canvas, style, text);
    const float width =
        max_float(size.x, canvas_measure(ui->canvas, ui_style(16, colour, ALIGN_LEFT), title).x);
    const float top = ui_toolbar_top(ui) - UI_GAP - size.y - 42, x = (ui->width - width) / 2;
    canvas_flush(ui->canvas);
    canvas_box(ui->canvas, (Rect){x - 16, top, width + 32, size.y + 42}, 14, UI_SOLID);
    ui_print(ui, x, top + 19, ui_style(16, colour, ALIGN_LEFT), "%s", title);
    canvas_text(ui->canvas, x, top + 41, style, text);
}

static void draw_end_card(const Ui *ui, const Round *round, int best_before)
{
    const RoundResult result = round_result(round);
    char title[64], detail[128];
    snprintf(title, sizeof title, "%d points%s", result.score,
             result.score > best_before && best_before >= 0 ? ": a new best" : "");
    snprintf(detail, sizeof detail, "Your route, in gold, cost %d. The best, in blue: %d", result.spent,
             result.par);
    const Button buttons[] = {
        share_button(ui, NULL),
        {.label = "Explore", .command = command_for(&beacons_actions[BEACONS_LEAVE])},
        {ICON_RESTART, "Again", .command = command_for(&beacons_actions[BEACONS_RETRY])},
        {ICON_PLAY, "Next round", .command = command_for(&beacons_actions[BEACONS_PLAY]),
         .style = BUTTON_PRIMARY},
    };
    win_card_draw(ui,
                  &(WinCard){title, detail, result.stars, round->phase_ticks, buttons, COUNT_OF(buttons)});
}

static void draw_rules(const Ui *ui)
{
    char rules[256];
    snprintf(rules, sizeof rules,
             "%s. The numbers are what each hop costs: 1 on the level or downhill, and a climb twice as high "
             "costs four times as much. Go round the orange and red edges.",
             ui->by_touch ? "Tap a cell to walk there"
                          : "Click a cell to walk there, or hop with the arrows");
    draw_note(ui, "Reach the flag before your energy runs out", UI_TEXT, rules);
}

void round_hud_draw_cards(const Ui *ui)
{
    const Beacons *beacons = beacons_of(ui->game);
    const Round *round = &beacons->round;
    char loss[64];
    snprintf(loss, sizeof loss, "The leg starts again, and costs %d more", LOSS_PENALTY);
    if (round->phase == ROUND_WON)
        draw_end_card(ui, round, beacons->best_before);
    else if (round->phase == ROUND_EXHAUSTED || (round->was_lost && round->phase_ticks < 60))
        draw_note(ui, "Too little energy to get there", UI_BAD, loss);
    else if (round->walked.count <= (beacons->newcomer ? STEPS_TO_READ : 1) && round->losses == 0)
        draw_rules(ui);
}

static void draw_heading(const Ui *ui, float x, float y, TextStyle style)
{
    ui_print(ui, x, y, style, "ROUND %d", beacons_of(ui->game)->round.number);
}

static void draw_controls(const Ui *ui)
{
    const Button buttons[] = {
        {ICON_HINT, "Hint", .command = command_for(&beacons_actions[BEACONS_HINT]),
         .tip = "Show the way on. It takes 40 off the final score of up to 1000"},
        {ICON_RESTART, "Retry", .command = command_for(&beacons_actions[BEACONS_RETRY]),
         .tip = "Back to the last flag"},
        {ICON_TURN_RIGHT, "Turn", .command = command_for(&camera_actions[CAMERA_TURN_RIGHT])},
        {0},
        share_button(ui, "Link"),
        {ICON_HELP, ui->by_touch ? "Help" : "Keys", .command = command_for(&window_actions[WINDOW_HELP])},
        {ICON_CLOSE, "Leave", .command = command_for(&window_actions[WINDOW_BACK])},
    };
    if (beacons_of(ui->game)->round.phase != ROUND_WON)
        ui_toolbar(ui, buttons, COUNT_OF(buttons));
}

const ModeHud beacons_hud = {
    .draw_heading = draw_heading,
    .draw_meters = round_hud_draw_meters,
    .draw_controls = draw_controls,
    .draw_guides = round_hud_draw_guides,
    .draw_cards = round_hud_draw_cards,
};
