/* Plays any number of cues over the ambience, at once. */
#pragma once

#include "audio/ambience.h"

/* What the player should hear. audio/ gives each a sound. */

typedef enum {
    CUE_NONE,
    CUE_HOP,
    CUE_CLIMB,
    CUE_SPLASH,
    CUE_BEACON,
    CUE_LOST,
    CUE_WON,
    CUE_DIG,
    CUE_BUILD,
    CUE_REFUSED,
    CUE_BLOOM,
    CUE_WILT,
    CUE_BUTTON,
    CUE_COUNT
} Cue;

enum { MIXER_VOICES = 12 };

typedef struct {
    Cue cue;
    int position, length; /* in samples; it is free once they are equal */
} Voice;

/* Starts as {0}. */
typedef struct {
    Voice voices[MIXER_VOICES];
    Ambience ambience;
    float volume; /* from 0 to 1, as a slider has it */
} Mixer;

/* With no voice free, it takes the one that is nearest its end. */
void mixer_play(Mixer *mixer, Cue cue);
/* Mono, from -1 to 1. */
void mixer_fill(Mixer *mixer, float *samples, int count);

/* A cue's sound: its length in samples, and each sample, from -1 to 1. */
int tune_length(Cue cue);
float tune_sample(Cue cue, int position);
