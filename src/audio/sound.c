#include "audio/sound.h"

#include "base/maths.h"
#include "base/memory.h"

#include <cglm/common.h>
#include <string.h>

/* A run of soft bell tones. */
typedef struct {
    float hertz[6]; /* ended by 0 */
    float spacing;  /* seconds from one to the next */
    float length;   /* seconds of each */
    float glide;    /* the pitch at its end, over that at its start */
    float loudness;
} Tune;

static const Tune tunes[CUE_COUNT] = {
    [CUE_WON] = {{523, 659, 784, 1047, 1319}, 0.11F, 0.9F, 1, 0.16F},
    [CUE_LOST] = {{330, 262, 196}, 0.17F, 0.45F, 0.96F, 0.2F},
    [CUE_BEACON] = {{587, 740, 880}, 0.07F, 0.4F, 1, 0.18F},
    [CUE_SPLASH] = {{520, 700}, 0.04F, 0.07F, 1.7F, 0.1F},
    [CUE_CLIMB] = {{175}, 0, 0.13F, 1.3F, 0.22F},
    [CUE_DIG] = {{196}, 0, 0.1F, 0.7F, 0.2F},
    [CUE_BUILD] = {{147}, 0, 0.1F, 1.4F, 0.2F},
    [CUE_REFUSED] = {{110, 110}, 0.07F, 0.06F, 1, 0.16F},
    [CUE_BLOOM] = {{784, 988, 1175}, 0.08F, 0.6F, 1, 0.14F},
    [CUE_WILT] = {{392, 330}, 0.12F, 0.3F, 0.97F, 0.12F},
    [CUE_BUTTON] = {{660}, 0, 0.04F, 1.1F, 0.08F},
    [CUE_HOP] = {{311}, 0, 0.08F, 1.2F, 0.14F},
};

static int add_tone(float *samples, const Tune *tune, int note)
{
    const int start = (int)(tune->spacing * (float)(note * SOUND_RATE)),
              count = (int)(tune->length * SOUND_RATE);
    float phase = 0;
    for (int i = 0; i < count; i++) {
        const float along = (float)i / (float)count, fade = (1 - along) * (1 - along) * (1 - along);
        const float attack = min_float((float)i / (0.005F * SOUND_RATE), 1); /* or it would click */
        phase += 2 * GLM_PIf * tune->hertz[note] * lerp(1, tune->glide, along) / SOUND_RATE;
        samples[start + i] += tune->loudness * attack * fade * (sinf(phase) + 0.25F * fade * sinf(2 * phase));
    }
    return start + count;
}

int sound_synthesise(Cue cue, float samples[SOUND_MAX_SAMPLES])
{
    memset(samples, 0, SOUND_MAX_SAMPLES * sizeof *samples);
    int count = 0;
    for (int note = 0; tunes[cue].hertz[note] > 0; note++)
        count = add_tone(samples, &tunes[cue], note);
    return count;
}

void sound_play(AudioDevice *device, Cue cue)
{
    if (!audio_device_open(device, SOUND_RATE))
        return;
    /* A footstep that waited for a tune to end would be heard late. */
    if (cue < CUE_BEACON && audio_device_backlog(device) > SOUND_RATE / 20)
        return;
    float *samples = allocate(SOUND_MAX_SAMPLES, sizeof *samples);
    audio_device_queue(device, samples, sound_synthesise(cue, samples));
    free(samples);
}
