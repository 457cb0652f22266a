#include "game/screens/gallery.h"

static void on_turn_page(Game *game, const Command *command)
{
    *gallery_page(game) += argument(command);
}

// clang-format off
const Action gallery_actions[] = {
    [GALLERY_OPEN]          = {"open-listed",      NULL, NULL, ON_PRESS, IN_VIEW,  NULL,         0,  NULL},
    [GALLERY_BLANK]         = {"open-blank",       NULL, NULL, ON_PRESS, IN_VIEW,  NULL,         0,  NULL},
    [GALLERY_NEXT_PAGE]     = {"gallery-next",     NULL, NULL, ON_PRESS, IN_OWNER, on_turn_page, 1,  NULL},
    [GALLERY_PREVIOUS_PAGE] = {"gallery-previous", NULL, NULL, ON_PRESS, IN_OWNER, on_turn_page, -1, NULL},
};
// clang-format on

const Screen gallery_screen = {
    .takes_input = true,
    .has_focus = true,
    .actions = {NULL, gallery_actions, GALLERY_ACTION_COUNT},
    .scopes = IN_VIEW | IN_ROAM,
    .wheel_up = &gallery_actions[GALLERY_PREVIOUS_PAGE],
    .wheel_down = &gallery_actions[GALLERY_NEXT_PAGE],
    .state_size = sizeof(int),
};
