/* Beacons, the mode in which an explorer walks from flag to flag on limited energy. The rules are in rules/.
 */
#pragma once

#include "beacons/rules/round.h"
#include "game/game.h"
#include "game/hud.h"
#include "game/recording.h"
#include "land/boxes/grid.h"
#include "land/view.h"
#include "ui/ui.h"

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
    StageType stage;
    Camera land_camera; /* restored when the round is left */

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

/* The result of the round in play, or else of the last one. Its par is 0 if there has been none. */
RoundResult beacons_result(const Game *game);
/* Whether leaving now would throw away a round that has begun. */
bool beacons_round_in_progress(const Game *game);

/* For `isoterra solve`: plays the next round by its cheapest route, and records the commands. */
void round_solve(Recording *recording, Game *game);

/* Adds the explorer, the poles, and kerbs on costly climbs. The decor points into `beacons`. */
void beacons_decorate(const Beacons *beacons, Decor *decor);

/* The land, with the flags' cloth drawn over it and the round's fade to gray. Its view is the game's. */
StageType beacons_stage(void);

/* The pictures in assets/sprites.svg. The arrow points right. */
typedef enum { SPRITE_FLAG, SPRITE_ARROW } Sprite;

/* `right` is the sprite's x axis on screen, and so gives its size and angle. Call only after a round has been
 * drawn. */
void sprite_draw(const Ui *ui, Sprite sprite, vec2s centre, vec2s right, Rgba tint);

/* Where the cloth of a flag on that cell hangs, in pixels. */
Rect flag_cloth(Cell cell, const View *view, const Grid *grid);

#define BEACON_COLOUR ((Rgba){255, 61, 127, 255})

/* The actions of the dialog that asks before a round is abandoned. */
enum { LEAVE_ABANDON, LEAVE_ACTION_COUNT };
extern const Action leave_actions[LEAVE_ACTION_COUNT];

extern const ModeHud beacons_hud;
