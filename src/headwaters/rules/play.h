/* One board in play: the moves so far, the live water, and whether it is won. */
#pragma once

#include "headwaters/rules/board.h"
#include "headwaters/rules/trial.h"

#include <stddef.h>

typedef struct {
    Move move;
    bool begins_stroke; /* undo goes by strokes */
} PlayedMove;

/* Starts as {0}. */
typedef struct {
    Level level; /* with no gardens, it is free play */
    Blocks blocks;
    FlowingWater water;
    Trial trial; /* of the blocks as they stand, run faster than the live water */
    bool raining;

    PlayedMove *moves; /* owned: `done` that can be undone, then those that can be redone */
    size_t done, count, capacity;

    Trouble troubles[BOARD_MAX_SITES];   /* a change must last a moment to count here */
    int changing_ticks[BOARD_MAX_SITES]; /* for how long it has */
    int untroubled_ticks;
    bool won;
    int won_ticks;
} Play;

/* The water has already settled when play begins. */
void play_begin(Play *play, const Level *level);
void play_free(Play *play);

/* Returns move_refusal's answer. */
const char *play_move(Play *play, Move move, bool begins_stroke);

/* These return false when there is nothing to undo, or redo. A restart is a run of undos, so it can be
 * redone. */
bool play_undo(Play *play);
bool play_redo(Play *play);
void play_restart(Play *play);

/* For free play. Returns false if there is no room for another spring. */
bool play_toggle_spring(Play *play, Cell cell);

/* The water runs `speed` times as fast. */
void play_tick(Play *play, int speed);

/* The trouble that a site which is fine for now will have once the water settles. */
Trouble play_coming_trouble(const Play *play, int site);

/* A move towards the known solution: one of its own, or else one that takes back another. A change of 0 for
 * none. */
Move play_hint(const Play *play);

static inline int play_spent(const Play *play)
{
    return earth_moved(&play->level.board, &play->blocks);
}

bool play_has_goal(const Play *play);
