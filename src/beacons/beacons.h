/* The beacon game as a mode: it starts and ends rounds, and follows the explorer. round.h has the rules. */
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

/* Winning a round, for `isoterra solve`. */

/* Plays the game's next round by its cheapest route, and records the commands that did it. */
void round_solve(Recording *recording, Game *game);

/* The height of a flag's pole, in box widths. */
#define POLE_HEIGHT 3.4F

/* Adds the explorer, the poles, and kerbs on costly climbs. The decor points into `beacons`. */
void beacons_decorate(const Beacons *beacons, Decor *decor);

/* The land, with the flags' cloth drawn over it and the round's fade to gray. Its view is the game's. */
StageType beacons_stage(void);

/* The pictures in assets/sprites.svg. The arrow points right. */
typedef enum { SPRITE_FLAG, SPRITE_ARROW } Sprite;

/* `right` is what the sprite's width becomes. A round must have been drawn. */
void sprite_draw(const Ui *ui, Sprite sprite, vec2s centre, vec2s right, Rgba tint);

/* Where the cloth of a flag on that cell hangs, in pixels. */
Rect flag_cloth(Cell cell, const View *view, const Grid *grid);

/* What the HUD adds during a round. */

#define BEACON_COLOUR ((Rgba){255, 61, 127, 255})

/* On the land: each hop's cost, a hint, a click's walk, the way to a flag out of view, and the final routes.
 */
void round_hud_draw_guides(const Ui *ui);

/* The legs and the energy, in the title card. */
void round_hud_draw_meters(const Ui *ui, float x, float y, float width);

/* The explanation, a lost leg's banner, and the end card. */
void round_hud_draw_cards(const Ui *ui);

/* "Abandon this round?" */

enum { LEAVE_ABANDON, LEAVE_ACTION_COUNT };
extern const Action leave_actions[LEAVE_ACTION_COUNT];

extern const ModeHud beacons_hud;
