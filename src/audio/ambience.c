#include "audio/ambience.h"

#include "base/maths.h"

#include <cglm/cglm.h>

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

/* Short tones that rise, as a bubble's does. */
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

float ambience_next(Ambience *ambience)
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
