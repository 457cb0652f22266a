/* Plays any number of cues over the ambience, at once. */
#pragma once

#include "audio/ambience.h"
#include "audio/tunes.h"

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
