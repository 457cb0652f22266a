#include "audio/sound.h"
#include "support/harness.h"

TEST(every_cue_has_a_soft_sound_that_ends_in_silence)
{
    float *samples = allocate(SOUND_MAX_SAMPLES, sizeof *samples);
    for (Cue cue = CUE_NONE + 1; cue < CUE_COUNT; cue++) {
        const int count = sound_synthesise(cue, samples);
        float peak = 0;
        for (int i = 0; i < count; i++)
            peak = fmaxf(peak, fabsf(samples[i]));
        assert_true(peak > 0.05F && peak < 0.6F);
        assert_near(samples[count - 1], 0, 1e-4);
    }
    free(samples);
}

/* SDL's disk driver writes what the speakers would play. */
static bool is_heard(bool muted)
{
    remove("speakers.raw");
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", "speakers.raw", true);
    Harness *harness = harness_open("alps");
    harness->game->muted = muted;
    harness_press(harness, SDLK_RETURN, 0);
    harness_press(harness, SDLK_UP, 0);
    const Outcome heard = run("test -f speakers.raw && timeout 20 sh -c 'until od -An speakers.raw | grep -q "
                              "[1-7]; do sleep 0.05; done'");
    harness_close(harness);
    return heard.status == 0;
}

TEST(a_hop_reaches_the_speakers_unless_muted)
{
    assert_true(is_heard(false));
    assert_false(is_heard(true));
}

RUN_TESTS(T(every_cue_has_a_soft_sound_that_ends_in_silence), T(a_hop_reaches_the_speakers_unless_muted))
