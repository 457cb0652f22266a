#include "game/actions/camera_actions.h"
#include "game/actions/window_actions.h"
#include "ui/mode_hud.h"
#include "ui/modes/beacons/round_hud.h"

static void draw_heading(const Ui *ui, float x, float y, TextStyle style)
{
    ui_print(ui, x, y, style, "ROUND %d", beacons_of(ui->game)->round.number);
}

const ModeHud beacons_hud = {
    .left_hints = {{&beacons_actions[BEACONS_HOP_LEFT], "hop"},
                   {&beacons_actions[BEACONS_HINT], "hint"},
                   {&beacons_actions[BEACONS_RETRY], "retry"}},
    .right_hints = {{&window_actions[WINDOW_HELP], "all keys"},
                    {&window_actions[WINDOW_BACK], "leave"},
                    {&camera_actions[CAMERA_TURN_LEFT], "turn"},
                    {&window_actions[WINDOW_MUTE], "mute"}},
    .draw_heading = draw_heading,
    .draw_meters = round_hud_draw_meters,
    .draw_guides = round_hud_draw_guides,
    .draw_cards = round_hud_draw_cards,
};
