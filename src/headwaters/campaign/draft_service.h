/* Keeps the moves of the built-in level in play as they are made, and gives them back when it is opened. */
#pragma once

#include "app/app.h"
#include "headwaters/campaign/drafts.h"

/* Starts as {0}. */
typedef struct {
    int openings_seen;
    Draft latest[LEVEL_COUNT];  /* as each level last stood in this window */
    bool unstored[LEVEL_COUNT]; /* the file could not take that, so it lasts only as long as the window */
    bool is_failing;            /* and the player has been told */
} DraftKeeper;

/* Call after anything that may have moved a block or opened a level. */
void draft_keeper_follow(DraftKeeper *keeper, App *app);
void draft_keeper_free(DraftKeeper *keeper);

/* Replays a draft on the board that has just been opened, as commands. */
void draft_send(App *app, const Draft *draft);
