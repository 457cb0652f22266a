/* The sound of each cue, synthesised as it is needed. */
#pragma once

#include "game/cue.h"
#include "platform/audio_device.h"

enum { SOUND_RATE = 32000, SOUND_MAX_SAMPLES = 2 * SOUND_RATE };

/* The device is opened on the first call. */
void sound_play(AudioDevice *device, Cue cue);

/* Mono samples from -1 to 1. Returns how many. */
int sound_synthesise(Cue cue, float samples[SOUND_MAX_SAMPLES]);
