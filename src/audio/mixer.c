#include "audio/mixer.h"

#include <math.h>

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
