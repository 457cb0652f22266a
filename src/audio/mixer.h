/* All of the sound, synthesised as it plays: short cues over a continuous ambience. */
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

/* The continuous sounds. They are generated as they play, so they never loop. Starts as {0}. */
typedef struct {
    float wanted[AMBIENT_COUNT]; /* set by the caller: each sound's loudness, from 0 to 1 */
    float levels[AMBIENT_COUNT]; /* ease towards `wanted` */

    Random random;
    int64_t position;
    float rumble, hiss, gust; /* white noise through low-pass filters */
    float bubble_phase, bubble_pitch, bubble_loudness;
    float chirp_phase, chirp_pitch;
    int chirp_left; /* samples left of a bird's call */
} Ambience;

/* An event that has a sound. */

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
    int position, length; /* in samples; the voice is free once they are equal */
} Voice;

/* Starts as {0}. */
typedef struct {
    Voice voices[MIXER_VOICES];
    Ambience ambience;
    float volume; /* the slider's position, from 0 to 1 */
} Mixer;

/* If no voice is free, replaces the one nearest its end. */
void mixer_play(Mixer *mixer, Cue cue);
/* Mono, from -1 to 1. */
void mixer_fill(Mixer *mixer, float *samples, int count);

/* A cue's sound: its length in samples, and each sample, from -1 to 1. */
int tune_length(Cue cue);
float tune_sample(Cue cue, int position);
