/* Audio output. Without a device the game is silent. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Mono, with samples from -1 to 1. Starts as {0}. */
typedef struct {
    bool tried;  /* opening is slow, so a failure is not repeated */
    uint32_t id; /* 0 unless it is open */
} AudioDevice;

/* Called on the system's audio thread when it needs more samples. */
typedef void AudioFill(void *data, uint8_t *samples, int bytes);

/* Returns whether it is open. Only the first call does any work. */
bool audio_device_open(AudioDevice *device, int samples_per_second, AudioFill *fill, void *data);
void audio_device_close(AudioDevice *device);
/* While it is locked, `fill` is not called. */
void audio_device_lock(const AudioDevice *device, bool locked);
