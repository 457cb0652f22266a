#include "game/actions/map_actions.h"

#include <stddef.h>

// clang-format off
const Action map_actions[] = {
    [MAP_NEXT]     = {"next-map",     "PageDown", "y",  ON_PRESS, IN_VIEW, NULL, 0, "Next, previous map"},
    [MAP_PREVIOUS] = {"previous-map", "PageUp",   NULL, ON_PRESS, IN_VIEW, NULL, 0, NULL},
    [MAP_NEW]      = {"new-map",      "N",        NULL, ON_PRESS, IN_VIEW, NULL, 0, "New random terrain"},
    [MAP_OPEN]     = {"open",         "Ctrl+O",   NULL, ON_PRESS, IN_VIEW, NULL, 0, "Open a map"},
    [MAP_READ_AGAIN] = {"read-again", "Shift+O", NULL, ON_PRESS, IN_ROAM, NULL, 0, "Read its file another way"},
    [MAP_OPEN_COPY] = {"open-edited-copy", NULL,  NULL, ON_PRESS, IN_VIEW, NULL, 0, NULL},
};
// clang-format on

const ActionGroup map_group = {"Maps", map_actions, MAP_ACTION_COUNT};
