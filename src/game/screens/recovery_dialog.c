#include "game/screens/recovery_dialog.h"

// clang-format off
const Action recovery_actions[] = {
    [RECOVERY_RESTORE] = {"restore-edits", "Enter",  "a", ON_PRESS, IN_OWNER, NULL, 0, "Restore, delete edits"},
    [RECOVERY_DELETE]  = {"delete-edits",  "Delete", "x", ON_PRESS, IN_OWNER, NULL, 0, NULL},
    [RECOVERY_LATER]   = {"restore-later", NULL,     NULL, ON_PRESS, IN_OWNER, NULL, 0, NULL},
};
// clang-format on

const Screen recovery_dialog_screen = {
    .takes_input = true,
    .actions = {"Recovery", recovery_actions, RECOVERY_ACTION_COUNT},
    .state_size = sizeof(RecoveryDialog),
};
