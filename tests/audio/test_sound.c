#include "audio/mixer.h"
#include "support/harness.h"

static float peak_of_next_second(Mixer *mixer)
{
    static float samples[SOUND_RATE];
    mixer_fill(mixer, samples, SOUND_RATE);
    float peak = 0;
    for (int i = 0; i < SOUND_RATE; i++)
        peak = fmaxf(peak, fabsf(samples[i]));
    return peak;
}

TEST(every_cue_has_a_soft_sound_that_ends_in_silence)
{
    for (Cue cue = CUE_NONE + 1; cue < CUE_COUNT; cue++) {
        float peak = 0;
        for (int i = 0; i < tune_length(cue); i++)
            peak = fmaxf(peak, fabsf(tune_sample(cue, i)));
        assert_true(peak > 0.05F && peak < 0.6F);
        assert_near(tune_sample(cue, tune_length(cue) - 1), 0, 1e-4);
    }
}

TEST(a_short_cue_does_not_cut_off_a_long_one)
{
    Mixer mixer = {.volume = 1};
    mixer_play(&mixer, CUE_WON);
    mixer_play(&mixer, CUE_BUTTON);
    assert_true(peak_of_next_second(&mixer) < 1);
    assert_true(peak_of_next_second(&mixer) > 0.01F);
    assert_near(peak_of_next_second(&mixer), 0, 1e-6);
}

TEST(every_ambient_sound_is_soft_and_follows_the_volume)
{
    for (Ambient sound = 0; sound < AMBIENT_COUNT; sound++) {
        Mixer mixer = {.volume = 1};
        mixer.ambience.wanted[sound] = 1;
        float peak = 0;
        for (int second = 0; second < 30; second++)
            peak = fmaxf(peak, peak_of_next_second(&mixer));
        expect(peak > 0.005F && peak < 0.4F, "sound %d peaks at %g", sound, (double)peak);
        mixer.volume = 0;
        assert_near(peak_of_next_second(&mixer), 0, 1e-6);
    }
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

RUN_TESTS(T(every_cue_has_a_soft_sound_that_ends_in_silence), T(a_short_cue_does_not_cut_off_a_long_one),
          T(every_ambient_sound_is_soft_and_follows_the_volume), T(a_hop_reaches_the_speakers_unless_muted))
