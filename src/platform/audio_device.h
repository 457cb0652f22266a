/* The speakers. With none, there is only silence. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Mono, with samples from -1 to 1. Starts as {0}. */
typedef struct {
    bool tried;  /* opening is slow, so a failure is not repeated */
    uint32_t id; /* 0 unless it is open */
} AudioDevice;

/* Returns whether it is open. Only the first call does any work. */
bool audio_device_open(AudioDevice *device, int samples_per_second);
void audio_device_close(AudioDevice *device);

void audio_device_queue(const AudioDevice *device, const float *samples, int count);

/* How many samples are still to be heard. */
int audio_device_backlog(const AudioDevice *device);
