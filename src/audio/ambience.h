/* Sounds that go on: each is noise or a tone, shaped as it is played, so none ever loops. */
#pragma once

#include "base/random.h"

enum { SOUND_RATE = 32000 };

typedef enum {
    AMBIENT_WIND,
    AMBIENT_SURF,
    AMBIENT_STREAM,
    AMBIENT_BIRDS,
    AMBIENT_DIGGING,
    AMBIENT_COUNT
} Ambient;

/* Starts as {0}. */
typedef struct {
    float wanted[AMBIENT_COUNT]; /* the owner's: each one's loudness, from 0 to 1 */
    float levels[AMBIENT_COUNT]; /* which ease towards those */

    Random random;
    int64_t position;
    float rumble, hiss, gust; /* noise, through ever lower filters */
    float bubble_phase, bubble_pitch, bubble_loudness;
    float chirp_phase, chirp_pitch;
    int chirp_left; /* samples of a bird's call */
} Ambience;

float ambience_next(Ambience *ambience);
