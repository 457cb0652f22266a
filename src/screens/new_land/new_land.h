/* New land: a sheet that asks for a landscape's style, seed, size and width, and shows it before it is made.
 */
#pragma once

#include "game/game.h"
#include "gl/gl.h"
#include "terrain/noise.h"

enum {
    NEW_LAND_OPEN,
    NEW_LAND_STYLE, /* x is the style */
    NEW_LAND_LESS,  /* these three are the steppers': see number_pad.h */
    NEW_LAND_MORE,
    NEW_LAND_TYPE,
    NEW_LAND_SHUFFLE,
    NEW_LAND_MAKE,
    NEW_LAND_ACTION_COUNT
};
extern const Action new_land_actions[NEW_LAND_ACTION_COUNT];

/* The size is in cells a side, and the width in kilometres from the first cell to the last. */
enum { LAND_SEED, LAND_SIZE, LAND_WIDTH, LAND_FIELD_COUNT };

enum { LAND_SEEDS = 1000000 }; /* few enough digits to tell a friend */

typedef struct {
    NoiseStyle style;
    double values[LAND_FIELD_COUNT]; /* a width of 0 is the style's own */

    /* The app fills these in. */
    GLuint picture; /* 0 until the first is drawn */
    bool is_stale;  /* the picture and the summit are of an earlier style or seed */
    float summit;   /* in metres, at the style's own width */
} NewLand;

static inline NewLand *new_land_of(const Game *game)
{
    return game->screen_states[SCREEN_NEW_LAND];
}

double new_land_metres(const NewLand *land);

/* A land that is narrower than its style's own is lower in proportion, or it would be all cliffs. */
double new_land_height_scale(const NewLand *land);
