/* A round's sounds, synthesised as they are needed. With no audio device there is only silence. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum { SOUND_RATE = 32000, SOUND_MAX_SAMPLES = 2 * SOUND_RATE };

/* Starts as {0}. */
typedef struct {
    bool tried;
    SDL_AudioDeviceID device;
} Sound;

/* `cues` is a mask of Cue. The device is opened on the first call. */
void sound_play(Sound *sound, unsigned cues);
void sound_close(Sound *sound);

/* The most important of the cues, as mono samples from -1 to 1. Returns how many. */
int sound_synthesise(unsigned cues, float samples[SOUND_MAX_SAMPLES]);
