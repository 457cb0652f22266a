/* The workshop's menu: shaping a map or a level, taking its picture, and taking it away. */
#include "base/memory.h"
#include "game/actions.h"
#include "game/screen.h"
#include "headwaters/headwaters.h"
#include "screens/new_land/new_land.h"
#include "sculpt/sculpt.h"
#include "studio/studio.h"
#include "ui/widgets.h"

static void draw(const Ui *ui)
{
    const Choice choices[] = {
        {ICON_DICE, UI_BLOOM, "New land", "An island, a range or a canyon of your own",
         &new_land_actions[NEW_LAND_OPEN], 0},
        {ICON_SCULPT, UI_GOOD, "Sculpt", "Raise, carve and erode this land", &sculpt_actions[SCULPT_TOGGLE],
         0},
        {ICON_PENCIL, UI_ACCENT, "Make a level", "A Headwaters puzzle to send to a friend",
         &headwaters_actions[HEADWATERS_MY_LEVELS], 0},
        {ICON_CAMERA, UI_GOLD, "Photo", "A poster or a film, in sunlight and shadow",
         &studio_actions[STUDIO_TOGGLE], 0},
        {ICON_EYE, UI_WATER, "Screenshot", "Save a picture of the land as it is now",
         &window_actions[WINDOW_SCREENSHOT], 0},
        {ICON_EXPORT, UI_ACCENT, "Export", "Cut out a part, for an engine or a 3D printer",
         &menu_actions[MENU_EXPORT], 0},
    };
    const Rect body = ui_sheet(ui, "Workshop", CHOICE_SHEET_WIDTH, ui_choice_sheet_height(COUNT_OF(choices)));
    ui_choices(ui, body, choices, COUNT_OF(choices));
}

const Screen workshop_screen = {
    .draw = draw,
    .cover = COVERS_ALL,
    .takes_input = true,
    .has_focus = true,
    .scopes = IN_VIEW | IN_ROAM,
};
