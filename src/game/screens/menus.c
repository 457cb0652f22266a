/* The screens whose buttons send only actions that belong elsewhere. */
#include "game/screen.h"

const Screen play_menu_screen = {.takes_input = true, .has_focus = true, .scopes = IN_VIEW | IN_ROAM};
const Screen scenery_panel_screen = {.takes_input = true, .has_focus = true, .scopes = IN_VIEW | IN_ROAM};
const Screen settings_screen = {.takes_input = true, .has_focus = true, .scopes = IN_VIEW};
