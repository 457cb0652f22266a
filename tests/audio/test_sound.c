#include "audio/mixer.h"
#include "support/script.h"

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

static Harness *open_with_speakers(const char *arguments)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    Harness *harness = harness_open(arguments);
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", "speakers.raw", true);
    harness->game->muted = false;
    return harness;
}

TEST(the_land_is_silent_until_the_first_input_in_the_classic_look_and_at_no_volume)
{
    Harness *harness = open_with_speakers("alps --look classic");
    script_input(harness, "E wait:10");
    assert_false(path_exists("speakers.raw"));
    harness_close(harness);

    harness = open_with_speakers("alps");
    harness->game->volume = 0;
    harness_wait(harness, 10);
    assert_false(path_exists("speakers.raw"));
    script_input(harness, "E");
    assert_true(path_exists("speakers.raw"));
    script_input(harness, "Enter Up");
    assert_int_equal(
        run("timeout 20 sh -c 'until test $(wc -c < speakers.raw) -gt 30000; do sleep 0.05; done'").status,
        0);
    harness_close(harness);
    assert_int_equal(run("od -An -f speakers.raw | grep -q '[1-9]'").status, 1);
}

/* SDL numbers the open devices from 2. */
static bool is_playing(void)
{
    return SDL_GetAudioDeviceStatus(2) == SDL_AUDIO_PLAYING;
}

TEST(muting_stops_what_is_playing_at_once_and_unmuting_brings_the_land_back)
{
    Harness *harness = open_with_speakers("alps");
    script_input(harness, "E wait:2");
    assert_true(is_playing());
    script_input(harness, "M wait:2");
    assert_false(is_playing());
    script_input(harness, "E wait:2");
    assert_false(is_playing());
    script_input(harness, "M wait:2");
    assert_true(is_playing());
    harness_close(harness);
}

RUN_TESTS(T(every_cue_has_a_soft_sound_that_ends_in_silence), T(a_short_cue_does_not_cut_off_a_long_one),
          T(every_ambient_sound_is_soft_and_follows_the_volume), T(a_hop_reaches_the_speakers_unless_muted),
          T(the_land_is_silent_until_the_first_input_in_the_classic_look_and_at_no_volume),
          T(muting_stops_what_is_playing_at_once_and_unmuting_brings_the_land_back))
