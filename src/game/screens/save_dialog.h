/* "Save your edits first?", and what to do when a save has failed. The app opens it, and acts on the answer.
 */
#pragma once

#include "game/game.h"

/* What would take the edits away. */
typedef enum {
    THREAT_NONE,         /* the dialog is up only because a save failed */
    THREAT_LEAVING,      /* quitting, or another map */
    THREAT_FILE_CHANGED, /* a new version of the open file */
} EditsThreat;

typedef struct {
    EditsThreat threat;
    char failure[sizeof(Error)]; /* why the last save failed, or "" */
} SaveDialog;

static inline SaveDialog *save_dialog_of(const Game *game)
{
    return game->screen_states[SCREEN_SAVE_DIALOG];
}
