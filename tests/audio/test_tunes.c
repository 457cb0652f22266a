/* How each cue and each ambient sound goes, and what the game asks of the mixer. */
#include "audio/mixer.h"
#include "support/script.h"
#include "support/transcript.h"

/* The pitch, from 80 Hz up, that is loudest in a stretch of samples. */
static float loudest_pitch(const float *samples, int count)
{
    double loudest = 0, pitch = 0;
    for (int step = 0; step < 400; step++) {
        const double hertz = 80 * pow(1.01, step), turn = 2 * M_PI * hertz / SOUND_RATE,
                     feedback = 2 * cos(turn);
        double last = 0, before = 0; /* Goertzel's filter */
        for (int i = 0; i < count; i++) {
            const double next = samples[i] + feedback * last - before;
            before = last;
            last = next;
        }
        const double power = last * last + before * before - feedback * last * before;
        pitch = power > loudest ? hertz : pitch;
        loudest = fmax(power, loudest);
    }
    return (float)pitch;
}

static float pitch_at(Cue cue, float seconds)
{
    enum { STRETCH = SOUND_RATE / 25 };
    float samples[STRETCH];
    for (int i = 0; i < STRETCH; i++)
        samples[i] = tune_sample(cue, (int)(seconds * SOUND_RATE) + i);
    return loudest_pitch(samples, STRETCH);
}

TEST(good_news_rises_bad_news_falls_and_each_cue_has_its_own_notes)
{
    static const struct {
        Cue cue;
        float seconds, apart; /* in all, and from one note to the next */
        float hertz[6];
    } tunes[] = {
        {CUE_WON, 1.34F, 0.11F, {523, 659, 784, 1047, 1319}},
        {CUE_BEACON, 0.54F, 0.07F, {587, 740, 880}},
        {CUE_BLOOM, 0.76F, 0.08F, {784, 988, 1175}},
        {CUE_LOST, 0.79F, 0.17F, {330, 262, 196}},
        {CUE_WILT, 0.42F, 0.12F, {392, 330}},
        {CUE_REFUSED, 0.13F, 0.07F, {110, 110}},
        {CUE_SPLASH, 0.11F, 0.04F, {580, 780}},
        {CUE_DIG, 0.18F, 0.05F, {250, 167}},
        {CUE_BUILD, 0.16F, 0, {130}},
        {CUE_CLIMB, 0.13F, 0, {182}},
        {CUE_HOP, 0.08F, 0, {322}},
        {CUE_BUTTON, 0.04F, 0, {675}},
    };
    assert_int_equal(COUNT_OF(tunes), CUE_COUNT - 1);
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        assert_near((double)tune_length(tunes[i].cue) / SOUND_RATE, tunes[i].seconds, 0.01);
        for (int note = 0; tunes[i].hertz[note] > 0; note++) {
            const float heard = pitch_at(tunes[i].cue, tunes[i].apart * (float)note);
            expect(fabsf(heard / tunes[i].hertz[note] - 1) < 0.04F, "note %d of cue %d is at %.0f Hz", note,
                   tunes[i].cue, heard);
        }
    }
}

/* A tone changes little from one sample to the next, and noise a lot. */
static float roughness(Cue cue)
{
    float sum = 0;
    for (int i = 1; i < SOUND_RATE / 25; i++)
        sum += fabsf(tune_sample(cue, i + 1) - 2 * tune_sample(cue, i) + tune_sample(cue, i - 1));
    return sum;
}

TEST(a_spade_has_grit_and_digging_has_more_than_building)
{
    assert_true(roughness(CUE_DIG) > 3 * roughness(CUE_BUILD));
    assert_true(roughness(CUE_BUILD) > 3 * roughness(CUE_CLIMB));
}

/* The root mean square of the next samples. */
static double loudness_of(Mixer *mixer, float seconds)
{
    const int count = (int)(seconds * SOUND_RATE);
    double sum = 0;
    for (int i = 0; i < count; i++) {
        float sample;
        mixer_fill(mixer, &sample, 1);
        sum += sample * sample;
    }
    return sqrt(sum / count);
}

static double loudness_of_cues(float volume, Cue first, Cue second)
{
    Mixer mixer = {.volume = volume};
    mixer_play(&mixer, first);
    mixer_play(&mixer, second);
    return loudness_of(&mixer, 0.2F);
}

TEST(cues_add_up_but_one_does_not_double_and_half_the_slider_is_a_quarter_of_the_sound)
{
    Mixer mixer = {.volume = 0.5F};
    mixer_play(&mixer, CUE_BLOOM);
    const double alone = loudness_of(&mixer, 0.2F);
    assert_near(loudness_of_cues(0.5F, CUE_BLOOM, CUE_BLOOM), alone, 0);
    assert_true(loudness_of_cues(0.5F, CUE_BLOOM, CUE_LOST) > 1.2 * alone);
    assert_near(loudness_of_cues(0.25F, CUE_BLOOM, CUE_BLOOM) / alone, 0.25, 0.01);
}

TEST(the_land_fades_in_and_out_but_a_brush_is_heard_at_once)
{
    for (Ambient sound = 0; sound < AMBIENT_COUNT; sound++) {
        Mixer mixer = {.volume = 1};
        mixer.ambience.wanted[sound] = 1;
        loudness_of(&mixer, 0.1F);
        assert_near(mixer.ambience.levels[sound], sound == AMBIENT_DIGGING ? 1 : 0.07, 0.01);
        mixer.ambience.wanted[sound] = 0;
        loudness_of(&mixer, 0.11F);
        assert_near(loudness_of(&mixer, 0.1F), 0, 0);
    }
}

/* What reaches the mixer. */

static const Mixer *playing;

SPY(mixer_play);
void spy_mixer_play(Mixer *mixer, Cue cue)
{
    playing = mixer;
    real_mixer_play(mixer, cue);
}

static bool has_played(Cue cue)
{
    bool found = false;
    for (int i = 0; i < MIXER_VOICES; i++)
        found |= playing->voices[i].cue == cue;
    return found;
}

TEST(the_mixer_gets_each_cue_the_volume_and_the_sounds_of_what_is_in_view)
{
    Harness *harness = harness_open_with_sound("valley --hour 12");
    script_input(harness, "F9 @volume~0.5 @back");
    expect(playing, "no cue was played");
    const float *wanted = playing->ambience.wanted;
    assert_true(has_played(CUE_BUTTON) && !has_played(CUE_HOP));
    assert_near(playing->volume, 0.5, 0.01);
    assert_true(wanted[AMBIENT_WIND] > 0.4F && wanted[AMBIENT_BIRDS] > 0.9F && wanted[AMBIENT_DIGGING] == 0);
    script_input(harness, "F9 @volume~0.25");
    assert_near(playing->volume, 0.25, 0.01);

    script_input(harness, "Esc S press:150,200");
    assert_near(wanted[AMBIENT_DIGGING], 1, 0);
    script_input(harness, "release:150,200 Ctrl+Z Esc");
    assert_near(wanted[AMBIENT_DIGGING], 0, 0);

    script_input(harness, "Ctrl+J to:30,20 D");
    assert_true(has_played(CUE_DIG));
    assert_true(wanted[AMBIENT_STREAM] == 1 && wanted[AMBIENT_SURF] > 0 && wanted[AMBIENT_WIND] > 0);

    /* A window that nobody watches falls silent. */
    app_handle_input(harness->app,
                     &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    harness_wait(harness, 2);
    assert_near(wanted[AMBIENT_STREAM], 0, 0);
    harness_close(harness);
}

static Mixer mixer_with(Ambient sound)
{
    Mixer mixer = {.volume = 1};
    mixer.ambience.wanted[sound] = mixer.ambience.levels[sound] = 1;
    return mixer;
}

/* Of the first stretch that is not silent. */
static float pitch_of(Ambient sound)
{
    enum { STRETCH = SOUND_RATE / 10 };
    Mixer mixer = mixer_with(sound);
    float samples[STRETCH];
    for (int tries = 0; tries < 600 && loudness_of(&mixer, 0.05F) == 0; tries++)
        continue;
    mixer_fill(&mixer, samples, STRETCH);
    return loudest_pitch(samples, STRETCH);
}

TEST(birds_are_high_wind_is_low_and_surf_swells)
{
    assert_true(pitch_of(AMBIENT_BIRDS) > 1800);
    assert_true(pitch_of(AMBIENT_WIND) < 300);
    assert_true(pitch_of(AMBIENT_STREAM) > 450);
    Mixer surf = mixer_with(AMBIENT_SURF);
    const double trough = loudness_of(&surf, 0.2F);
    loudness_of(&surf, 1);
    assert_true(loudness_of(&surf, 0.4F) > 5 * trough);
}

RUN_TESTS(T(good_news_rises_bad_news_falls_and_each_cue_has_its_own_notes),
          T(a_spade_has_grit_and_digging_has_more_than_building),
          T(cues_add_up_but_one_does_not_double_and_half_the_slider_is_a_quarter_of_the_sound),
          T(the_land_fades_in_and_out_but_a_brush_is_heard_at_once),
          T(the_mixer_gets_each_cue_the_volume_and_the_sounds_of_what_is_in_view),
          T(birds_are_high_wind_is_low_and_surf_swells))
