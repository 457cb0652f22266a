/* The beacon game as a mode: it starts and ends rounds, and follows the explorer. round.h has the rules. */
#pragma once

#include "game/game.h"
#include "game/modes/beacons/round.h"

enum { MAX_ROUND = 999999, LISTED_ROUNDS = 3 };

typedef struct {
    int number;
    int score, stars; /* of the best win; the score is -1 if there is none */
} ListedRound;

typedef struct {
    int number;              /* of the round in play, or else the next */
    Round round;             /* while the mode is active */
    RoundResult last_result; /* of the round that was last left */
    bool keep_colour;
    Camera land_camera; /* to go back to */

    /* The app fills these in from the stored scores, for the HUD. */
    bool newcomer;   /* has never won a round */
    int map_stars;   /* of all the rounds won on this map */
    int best_before; /* the score that the round just won had to beat, or -1 */
    int last_listed; /* the latest round that the play menu leads to; 1 or less where there is no choice */
    ListedRound listed[LISTED_ROUNDS]; /* `number` and its neighbours, while the play menu is open */
} Beacons;

enum {
    BEACONS_PLAY,
    BEACONS_HOP_LEFT,
    BEACONS_HOP_RIGHT,
    BEACONS_HOP_UP,
    BEACONS_HOP_DOWN,
    BEACONS_WALK,
    BEACONS_WALK_BLINDLY,
    BEACONS_HINT,
    BEACONS_RETRY,
    BEACONS_FADE,
    BEACONS_LEAVE,
    BEACONS_CHOOSE_ROUND,
    BEACONS_ACTION_COUNT
};

extern const Action beacons_actions[BEACONS_ACTION_COUNT];

static inline Beacons *beacons_of(const Game *game)
{
    return game->mode_states[MODE_BEACONS];
}

/* Of the round in play, or else the last one. Its par is 0 if there has been none. */
RoundResult beacons_result(const Game *game);
/* Whether leaving now would throw away a round that has begun. */
bool beacons_are_at_stake(const Game *game);
