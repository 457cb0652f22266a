/* A board in play: the moves so far, the live water, and the trial that decides a win. */
#pragma once

#include "headwaters/rules/trial.h"

#include <stddef.h>

typedef struct {
    Move move;
    bool begins_stroke; /* undo takes back a whole stroke */
} PlayedMove;

/* Starts as {0}. */
typedef struct {
    Level level; /* free play if it has no goal */
    Blocks blocks;
    FlowingWater water;
    Trial trial; /* of the current blocks; runs faster than the live water */
    bool raining;

    /* After a move the live water runs at its own pace, and then ever faster until it agrees with the trial.
     */
    bool settled;       /* it does */
    int flowing_ticks;  /* since the move, while it does not */
    bool never_hurries; /* as in recordings of versions 1 and 2 */

    PlayedMove *moves; /* owned: `done` that can be undone, then those that can be redone */
    size_t done, count, capacity;

    Trouble troubles[BOARD_MAX_PIECES];   /* in the live water, debounced */
    int changing_ticks[BOARD_MAX_PIECES]; /* for how long the live trouble has differed from that */
    int untroubled_ticks;
    bool won;
    int won_ticks;
} Play;

/* The water has already settled when play begins. */
void play_begin(Play *play, const Level *level);
/* Brings the water to rest at once. */
void play_settle(Play *play);
void play_free(Play *play);

/* Returns NULL, or why the move is illegal. */
const char *play_move(Play *play, Move move, bool begins_stroke);

/* These return false when there is nothing to undo, or redo. A restart is a run of undos, so it can be
 * redone. */
bool play_undo(Play *play);
bool play_redo(Play *play);
void play_restart(Play *play);

/* For free play. Returns false if there is no room for another spring. */
bool play_toggle_spring(Play *play, Cell cell);

/* The water runs at least `speed` times as fast as its own pace. */
void play_tick(Play *play, int speed);

/* The next legal move of the known solution, or else one that takes back a stray move. Its change is 0 if
 * there is none. */
Move play_hint(const Play *play);

static inline int play_spent(const Play *play)
{
    return earth_moved(&play->level.board, &play->blocks);
}

bool play_has_goal(const Play *play);
