#include "game/actions/camera_actions.h"
#include "game/actions/effect_actions.h"
#include "game/actions/map_actions.h"
#include "game/actions/window_actions.h"
#include "game/modes/beacons/beacons.h"
#include "game/modes/sculpt/sculpt.h"
#include "ui/mode_hud.h"

static void draw_heading(const Ui *ui, float x, float y, TextStyle style)
{
    ui_print(ui, x, y, style, "EXPLORING");
}

const ModeHud explore_hud = {
    .left_hints = {{&camera_actions[CAMERA_SCROLL_LEFT], "scroll"},
                   {&effect_actions[EFFECTS_GRAYSCALE], "grayscale"},
                   {&effect_actions[EFFECTS_BY_DIGIT], "effects"},
                   {&camera_actions[CAMERA_WHEEL], "zoom"}},
    .right_hints = {{&window_actions[WINDOW_HELP], "all keys"},
                    {&beacons_actions[BEACONS_PLAY], "play"},
                    {&map_actions[MAP_NEXT], "next map"},
                    {&sculpt_actions[SCULPT_TOGGLE], "sculpt"}},
    .draw_heading = draw_heading,
};
