/* "Restore your unsaved edits?" The app opens it, and acts on the answer. */
#pragma once

#include "game/game.h"

enum { RECOVERY_RESTORE, RECOVERY_DELETE, RECOVERY_LATER, RECOVERY_ACTION_COUNT };

extern const Action recovery_actions[RECOVERY_ACTION_COUNT];

/* What the edits would be laid over. */
typedef enum {
    GROUND_IS_OWN,
    GROUND_IS_OPEN_MAP, /* their own has gone, and this may be it */
    GROUND_IS_MISSING,
} RecoveryGround;

typedef struct {
    RecoveryGround ground;
    char map_name[256], when[32]; /* `when` is "" if that is not known */
    bool restoring;               /* the answer was yes, and the map is loading */
} RecoveryDialog;

static inline RecoveryDialog *recovery_dialog_of(const Game *game)
{
    return game->screen_states[SCREEN_RECOVERY_DIALOG];
}
