/* "Restore your unsaved edits?" The app opens it at the start, and acts on the answer. */
#pragma once

#include "game/game.h"

enum { RECOVERY_RESTORE, RECOVERY_DELETE, RECOVERY_ACTION_COUNT };

extern const Action recovery_actions[RECOVERY_ACTION_COUNT];

typedef struct {
    char map_name[256], when[32];
    bool restoring; /* the answer was yes, and the map is loading */
} RecoveryDialog;

static inline RecoveryDialog *recovery_dialog_of(const Game *game)
{
    return game->screen_states[SCREEN_RECOVERY_DIALOG];
}
