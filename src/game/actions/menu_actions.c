#include "game/actions/menu_actions.h"

#include "game/game.h"

static void on_toggle(Game *game, const Command *command)
{
    game_toggle_screen(game, (ScreenId)argument(command));
}

// clang-format off
const Action menu_actions[] = {
    [MENU_PLAY]     = {"play-menu",     "F2",     NULL, ON_PRESS, IN_ROAM, on_toggle, SCREEN_PLAY_MENU,     "The games"},
    [MENU_GALLERY]  = {"gallery",       "F3",     NULL, ON_PRESS, IN_ROAM, on_toggle, SCREEN_GALLERY,       "The maps"},
    [MENU_SCENERY]  = {"scenery-panel", "F4",     NULL, ON_PRESS, IN_ROAM, on_toggle, SCREEN_SCENERY_PANEL, "The scenery panel"},
    [MENU_EXPORT]   = {"export-panel",  "Ctrl+E", NULL, ON_PRESS, IN_ROAM, on_toggle, SCREEN_EXPORT_PANEL,  "The export panel"},
    [MENU_SETTINGS] = {"settings",      "F9",     NULL, ON_PRESS, IN_VIEW, on_toggle, SCREEN_SETTINGS,      "Settings"},
};
// clang-format on

const ActionGroup menu_group = {"Menus", menu_actions, MENU_ACTION_COUNT};
