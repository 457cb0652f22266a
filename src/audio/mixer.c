#include "audio/mixer.h"

#include "base/maths.h"

#include <cglm/common.h>
#include <math.h>

/* The sound of each cue: a run of soft bell tones. */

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

int tune_length(Cue cue)
{
    const Tune *tune = &tunes[cue];
    int last = 0;
    while (tune->hertz[last + 1] > 0)
        last++;
    return (int)((tune->spacing * (float)last + tune->length) * SOUND_RATE);
}

float tune_sample(Cue cue, int position)
{
    const Tune *tune = &tunes[cue];
    float sum = 0;
    for (int note = 0; tune->hertz[note] > 0; note++) {
        const float seconds = (float)position / SOUND_RATE - tune->spacing * (float)note,
                    along = seconds / tune->length;
        if (along < 0 || along >= 1)
            continue;
        const float fade = (1 - along) * (1 - along) * (1 - along);
        const float attack = min_float(seconds / 0.005F, 1); /* or it would click */
        const float phase = 2 * GLM_PIf * tune->hertz[note] * seconds * lerp(1, tune->glide, along / 2);
        sum += tune->loudness * attack * fade * (sinf(phase) + 0.25F * fade * sinf(2 * phase));
    }
    return sum;
}

void mixer_play(Mixer *mixer, Cue cue)
{
    Voice *freest = mixer->voices;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        if (voice->cue == cue && voice->position == 0 && voice->length > 0)
            return; /* twice at the same moment would only be louder */
        if (voice->length - voice->position < freest->length - freest->position)
            freest = voice;
    }
    *freest = (Voice){cue, 0, tune_length(cue)};
}

void mixer_fill(Mixer *mixer, float *samples, int count)
{
    const float gain = 1.5F * mixer->volume * mixer->volume; /* the ear goes by ratios */
    for (int i = 0; i < count; i++) {
        float sum = ambience_next(&mixer->ambience);
        for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++)
            if (voice->position < voice->length)
                sum += tune_sample(voice->cue, voice->position++);
        samples[i] = tanhf(gain * sum); /* many voices at once bend rather than clip */
    }
}
