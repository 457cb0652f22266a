#include "base/memory.h"
#include "game/actions/camera_actions.h"
#include "game/actions/window_actions.h"
#include "game/modes/beacons/beacons.h"
#include "ui/mode_hud.h"
#include "ui/modes/beacons/round_hud.h"
#include "ui/panels.h"
#include "ui/share_button.h"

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
        {ICON_HELP, ui->status->by_touch ? "Help" : "Keys",
         .command = command_for(&window_actions[WINDOW_HELP])},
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
