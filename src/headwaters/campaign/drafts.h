/* The moves that were left in each built-in level, kept in the user's folder. */
#pragma once

#include "headwaters/campaign/campaign.h"
#include "headwaters/rules/play.h"

enum { DRAFTS_VERSION = 1 };

/* Starts as {0}, which is a fresh level. */
typedef struct {
    PlayedMove *moves; /* owned: `done` that stand on the board, then those that were undone */
    size_t done, count;
    int hints_read;
} Draft;

/* A board that is won has an empty one. */
Draft draft_of_play(const Play *play, int hints_read);
bool draft_equal(const Draft *first, const Draft *second);
void draft_free(Draft *draft);

/* Empty if none is kept, or if the level's board has changed since. Its moves may still be illegal. */
Draft draft_read(const BuiltInLevel *level);

/* Marks the levels in which a block has ever been moved. Returns the one that was last left unwon, or
 * NO_LEVEL. */
int drafts_survey(bool tried[LEVEL_COUNT], const BuiltInLevel levels[LEVEL_COUNT]);

/* Replaces the level's draft, unless `draft` is NULL. The level becomes the one that was left, or ceases to
 * be. `notice` reports a damaged file, or is left empty. */
bool draft_submit(const BuiltInLevel *level, const Draft *draft, bool is_left, Error *notice, Error *error);
