/* Synthesises the ambience from filtered noise and the cues from sine waves, and mixes them. */
#include "audio/mixer.h"

#include "base/maths.h"

#include <cglm/common.h>
#include <math.h>

/* Ambience. */

static const float TURN = 2 * GLM_PIf;
enum { CHIRP_SAMPLES = SOUND_RATE / 9, SURF_SAMPLES = SOUND_RATE * 9 / 2, GRAIN_SAMPLES = SOUND_RATE / 11 };

static bool by_chance(Ambience *ambience, float times_a_second)
{
    return random_unit(&ambience->random) < times_a_second / SOUND_RATE;
}

static float advance(float *phase, float hertz)
{
    *phase += hertz / SOUND_RATE;
    *phase -= floorf(*phase);
    return sinf(TURN * *phase);
}

/* Short tones of rising pitch. */
static float bubbles(Ambience *ambience)
{
    if (ambience->bubble_loudness < 0.02F && by_chance(ambience, 40)) {
        ambience->bubble_phase = 0;
        ambience->bubble_pitch = 500 + 900 * random_unit(&ambience->random);
        ambience->bubble_loudness = random_unit(&ambience->random);
    }
    ambience->bubble_loudness *= ambience->bubble_loudness > 0.001F ? 0.997F : 0;
    ambience->bubble_pitch = min_float(ambience->bubble_pitch * 1.0003F, 3000);
    return ambience->bubble_loudness * advance(&ambience->bubble_phase, ambience->bubble_pitch);
}

/* A call of a few falling notes, every several seconds. */
static float birdsong(Ambience *ambience)
{
    if (ambience->chirp_left == 0 && by_chance(ambience, 0.16F)) {
        ambience->chirp_left = CHIRP_SAMPLES * (2 + random_below(&ambience->random, 3));
        ambience->chirp_pitch = 2300 + 1100 * random_unit(&ambience->random);
    }
    if (ambience->chirp_left == 0)
        return 0;
    const float left = (float)(--ambience->chirp_left % CHIRP_SAMPLES) / CHIRP_SAMPLES,
                swell = 4 * left * (1 - left);
    return swell * swell * swell *
           advance(&ambience->chirp_phase, ambience->chirp_pitch * (0.8F + 0.35F * left));
}

static float ambience_next(Ambience *ambience)
{
    float *levels = ambience->levels;
    for (Ambient sound = 0; sound < AMBIENT_COUNT; sound++)
        levels[sound] = approach(levels[sound], ambience->wanted[sound],
                                 (sound == AMBIENT_DIGGING ? 14 : 0.7F) / SOUND_RATE);

    const float noise = 2 * random_unit(&ambience->random) - 1;
    ambience->hiss = lerp(ambience->hiss, noise, 0.16F);
    ambience->rumble = lerp(ambience->rumble, ambience->hiss, 0.03F);
    ambience->gust = lerp(ambience->gust, noise, 0.00003F);
    const float wave = (float)(ambience->position % SURF_SAMPLES) / SURF_SAMPLES;
    const float wash = 0.15F + smooth_step(0, 0.3F, wave) * smooth_step(1, 0.3F, wave);
    const float grain = 1 - (float)(ambience->position++ % GRAIN_SAMPLES) / GRAIN_SAMPLES;

    return levels[AMBIENT_WIND] * ambience->rumble * clamp_float(0.11F + 22 * ambience->gust, 0.03F, 0.25F) +
           levels[AMBIENT_SURF] * wash * (0.04F * ambience->hiss * wash + 0.12F * ambience->rumble) +
           levels[AMBIENT_STREAM] * (0.025F * ambience->hiss + 0.014F * bubbles(ambience)) +
           levels[AMBIENT_BIRDS] * 0.018F * birdsong(ambience) +
           levels[AMBIENT_DIGGING] * (0.5F * ambience->rumble + 0.14F * ambience->hiss * grain * grain);
}

/* Cues. */

/* A cue's sound: a sequence of soft bell tones, over a burst of noise if it moves earth. */

typedef struct {
    float hertz[6]; /* each note's pitch, ended by 0 */
    float spacing;  /* seconds between notes */
    float length;   /* seconds that each lasts */
    float glide;    /* a note's final pitch over its first */
    float loudness;
    float grit, grit_hertz; /* the noise's loudness, and how bright it is */
} Tune;

static const Tune tunes[CUE_COUNT] = {
    [CUE_WON] = {{523, 659, 784, 1047, 1319}, 0.11F, 0.9F, 1, .loudness = 0.16F},
    [CUE_LOST] = {{330, 262, 196}, 0.17F, 0.45F, 0.96F, .loudness = 0.2F},
    [CUE_BEACON] = {{587, 740, 880}, 0.07F, 0.4F, 1, .loudness = 0.18F},
    [CUE_SPLASH] = {{520, 700}, 0.04F, 0.07F, 1.7F, .loudness = 0.1F},
    [CUE_CLIMB] = {{175}, 0, 0.13F, 1.3F, .loudness = 0.22F},
    [CUE_DIG] = {{262, 175}, 0.05F, 0.13F, 0.6F, 0.17F, .grit = 0.26F, .grit_hertz = 5200},
    [CUE_BUILD] = {{131, 392}, 0.012F, 0.15F, 0.85F, 0.19F, .grit = 0.2F, .grit_hertz = 900},
    [CUE_REFUSED] = {{110, 110}, 0.07F, 0.06F, 1, .loudness = 0.16F},
    [CUE_BLOOM] = {{784, 988, 1175}, 0.08F, 0.6F, 1, .loudness = 0.14F},
    [CUE_WILT] = {{392, 330}, 0.12F, 0.3F, 0.97F, .loudness = 0.12F},
    [CUE_BUTTON] = {{660}, 0, 0.04F, 1.1F, .loudness = 0.08F},
    [CUE_HOP] = {{311}, 0, 0.08F, 1.2F, .loudness = 0.14F},
};

int tune_length(Cue cue)
{
    const Tune *tune = &tunes[cue];
    int last = 0;
    while (tune->hertz[last + 1] > 0)
        last++;
    return (int)((tune->spacing * (float)last + tune->length) * SOUND_RATE);
}

/* Noise from -1 to 1 that takes a new value `hertz` times a second. */
static float smooth_noise(float seconds, float hertz)
{
    const float place = seconds * hertz;
    Random before = {hash_mix((uint64_t)place)}, after = {hash_mix((uint64_t)place + 1)};
    return 2 * lerp(random_unit(&before), random_unit(&after), place - floorf(place)) - 1;
}

/* Slow noise breaks the fast one into grains, like soil off a spade. */
static float grit_sample(const Tune *tune, float seconds)
{
    enum { GRAINS_A_SECOND = 140 };
    const float left = 1 - seconds / tune->length;
    if (tune->grit == 0 || left <= 0)
        return 0;
    const float grains = 0.65F + 0.35F * smooth_noise(seconds, GRAINS_A_SECOND);
    return tune->grit * min_float(seconds / 0.003F, 1) * left * left * grains *
           smooth_noise(seconds, tune->grit_hertz);
}

float tune_sample(Cue cue, int position)
{
    const Tune *tune = &tunes[cue];
    float sum = grit_sample(tune, (float)position / SOUND_RATE);
    for (int note = 0; tune->hertz[note] > 0; note++) {
        const float seconds = (float)position / SOUND_RATE - tune->spacing * (float)note,
                    along = seconds / tune->length;
        if (along < 0 || along >= 1)
            continue;
        const float fade = (1 - along) * (1 - along) * (1 - along);
        const float attack = min_float(seconds / 0.005F, 1); /* avoids a click */
        const float phase = 2 * GLM_PIf * tune->hertz[note] * seconds * lerp(1, tune->glide, along / 2);
        sum += tune->loudness * attack * fade * (sinf(phase) + 0.25F * fade * sinf(2 * phase));
    }
    return sum;
}

/* Mixing. */

void mixer_play(Mixer *mixer, Cue cue)
{
    Voice *nearest_end = mixer->voices;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++) {
        if (voice->cue == cue && voice->position == 0 && voice->length > 0)
            return; /* starting it twice would only make it louder */
        if (voice->length - voice->position < nearest_end->length - nearest_end->position)
            nearest_end = voice;
    }
    *nearest_end = (Voice){cue, 0, tune_length(cue)};
}

void mixer_fill(Mixer *mixer, float *samples, int count)
{
    const float gain = 1.5F * mixer->volume * mixer->volume; /* loudness is perceived as a ratio */
    for (int i = 0; i < count; i++) {
        float sum = ambience_next(&mixer->ambience);
        for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++)
            if (voice->position < voice->length)
                sum += tune_sample(voice->cue, voice->position++);
        samples[i] = tanhf(gain * sum); /* soft clipping */
    }
}
