/* Switches off an effect that would freeze the window. A frame cannot be interrupted, so each effect from a
 * file is first tried on small pictures, and again when it, its values or the window's size change. A slow
 * frame that slips past them brings thorough trials of every effect that is on. */
#include "app/app.h"
#include "base/memory.h"
#include "base/random.h"
#include "effects/effect.h"
#include "platform/clock.h"

#include <math.h>
#include <string.h>

enum { FIRST_TRIAL_SIDE = 16, MAX_TIMINGS = 3 };

static const double SLOW_FRAME_SECONDS = 1.5;

/* A shorter trial may be mostly overhead, or too small to keep every core busy, and would overestimate. */
static const double RELIABLE_TRIAL_SECONDS = 0.15;

typedef struct {
    uint64_t passed[EFFECT_MAX_ENTRIES]; /* for each entry, its key when it was last found fast enough */
    double drawn_at;                     /* by clock_seconds; 0 once that frame has been judged */
    EffectStack stack_of_one;
    EffectRunner runner;
    Target source, destination;
} Trials;

static Trials *trials_of(const App *app)
{
    return app->service_states[SERVICE_SLOW_EFFECTS];
}

static uint64_t key_of(const EffectEntry *entry, Size size)
{
    uint64_t key = effect_of(entry)->hash + hash_cell(size.width, size.height);
    for (int i = 0; i < entry->effect->input_count; i++) {
        const EffectVector ends[] = {entry->values[i].from, entry->values[i].to};
        uint64_t words[2 * sizeof(EffectVector) / sizeof(uint64_t)];
        memcpy(words, ends, sizeof words);
        for (int j = 0; j < COUNT_OF(words); j++)
            key = hash_mix(key + words[j]);
    }
    return key;
}

/* A run that takes over `enough` is repeated: it may have compiled, or waited for the processor.
 * 0 if the effect does not run at all, and the frame then says why. */
static double time_trial(App *app, int side, double enough)
{
    Trials *trials = trials_of(app);
    Error error;
    if (!target_ensure(&trials->source, side, side, GL_RGBA8, &error) ||
        !target_ensure(&trials->destination, side, side, GL_RGBA8, &error))
        return 0;
    double best = INFINITY;
    for (int i = 0; i < MAX_TIMINGS && best > enough; i++) {
        glFinish();
        const double start = clock_seconds();
        if (!effect_runner_run(&trials->runner, &app->session->library, &trials->stack_of_one, 0,
                               &trials->source, &trials->destination, &(Rgb){0}, &error))
            return 0;
        glFinish();
        best = fmin(best, clock_seconds() - start);
    }
    return best;
}

/* Doubles the trial until it shows the effect to be fast enough, or lasts long enough to be reliable. */
static double estimate_frame_seconds(App *app, const EffectEntry *entry, bool thorough)
{
    Trials *trials = trials_of(app);
    trials->runner.separate_passes = true;
    trials->stack_of_one.time = app_game(app)->effects.time;
    trials->stack_of_one.count = 1;
    trials->stack_of_one.entries[0] = *entry;
    trials->stack_of_one.entries[0].fade = 1;

    const double pixels = (double)app->screen.width * app->screen.height;
    for (int side = FIRST_TRIAL_SIDE;; side *= 2) {
        const double share = side * side / pixels;
        const double seconds = time_trial(app, side, SLOW_FRAME_SECONDS * share);
        const bool passes = seconds < SLOW_FRAME_SECONDS * share && (!thorough || share >= 1);
        if (passes || seconds > RELIABLE_TRIAL_SECONDS)
            return seconds / share;
    }
}

static void switch_off(App *app, EffectEntry *entry, double seconds)
{
    app_stop_recording(app); /* no command could repeat this */
    entry->on = false;
    entry->fade = 0;
    Error error;
    error_set(&error, "%s is switched off: it would take about %.0f seconds a frame", entry->effect->name,
              fmax(seconds, 2));
    game_report(app_game(app), &error);
    app->dirty = true;
}

/* A driver may do the work only when the frame is presented, so the time is taken at the next update. */
static void after_draw(App *app)
{
    trials_of(app)->drawn_at = clock_seconds();
}

static bool last_frame_was_slow(Trials *trials)
{
    const bool slow = trials->drawn_at > 0 && clock_seconds() - trials->drawn_at > SLOW_FRAME_SECONDS;
    trials->drawn_at = 0;
    return slow;
}

static void update(App *app, int ticks)
{
    (void)ticks;
    const bool thorough = last_frame_was_slow(trials_of(app));
    EffectStack *stack = &app_game(app)->effects;
    for (int i = 0; i < stack->count; i++) {
        EffectEntry *entry = &stack->entries[i];
        if (!entry->on || (!entry->effect->path && !thorough))
            continue;
        const uint64_t key = key_of(entry, app_size(app));
        if (key == trials_of(app)->passed[i] && !thorough)
            continue;
        const double seconds = estimate_frame_seconds(app, entry, thorough);
        if (seconds < SLOW_FRAME_SECONDS)
            trials_of(app)->passed[i] = key;
        else
            switch_off(app, entry, seconds);
    }
}

static void close_trials(App *app)
{
    Trials *trials = trials_of(app);
    if (!app->context.gl)
        return;
    effect_runner_free(&trials->runner);
    target_free(&trials->source);
    target_free(&trials->destination);
}

static void on_input(App *app, const SDL_Event *input)
{
    if (input->type == SDL_RENDER_DEVICE_RESET)
        close_trials(app);
}

const Service slow_effects_service = {.state_size = sizeof(Trials),
                                      .close = close_trials,
                                      .on_input = on_input,
                                      .update = update,
                                      .after_draw = after_draw};
