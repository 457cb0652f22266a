/* Draws a stack: each entry's passes into its buffers, then its fade, from one scratch target to the next. */
#include "effects/runner.h"

#include "base/memory.h"
#include "platform/clock.h"

#include <math.h>

/* An effect's buffers may use this much memory, or as much as sixteen float frames if that is more. */
static const double min_budget_bytes = 512.0 * 1024 * 1024;
enum { FLOAT_PIXEL_BYTES = 16, BUDGET_FRAMES = 16, MAX_BUFFER_SIDE = 16384 };

/* Double buffering, so that a pass can read the buffer that it draws into. */
typedef struct {
    Target latest, spare;
} Buffer;

/* What a visible entry keeps from frame to frame. */
struct EffectState {
    int showing;
    uint64_t hash; /* of the effect; a reloaded one starts afresh */
    bool used;     /* in the current run */
    int frame;
    double time;
    float presses[EFFECT_MAX_INPUTS];
    Buffer buffers[EFFECT_MAX_SAMPLERS];
};

/* Where a pass draws. With a backdrop, the result is laid over it; without, it keeps its alpha. */
typedef struct {
    const Target *target;
    const Rgb *backdrop;
} Output;

/* One run of a stack. */
typedef struct {
    EffectRunner *runner;
    const EffectLibrary *library;
    const EffectStack *stack;
    const Target *picture; /* the result so far */
    Output output;
} Run;

/* One entry's part in that run. */
typedef struct {
    const Run *run;
    const EffectEntry *entry;
    const Effect *effect;
    EffectState *state;
    int sizes[EFFECT_MAX_SAMPLERS][2];
    bool readable[EFFECT_MAX_SAMPLERS]; /* the buffers that hold something */
    GLuint textures[EFFECT_MAX_SAMPLERS];
} Drawing;

static void free_state(EffectState *state)
{
    for (int i = 0; i < EFFECT_MAX_SAMPLERS; i++) {
        target_free(&state->buffers[i].latest);
        target_free(&state->buffers[i].spare);
    }
    *state = (EffectState){0};
}

void effect_runner_free(EffectRunner *runner)
{
    for (size_t i = 0; i < runner->state_count; i++)
        free_state(&runner->states[i]);
    free(runner->states);
    effect_fusions_free(&runner->fusions);
    for (int i = 0; i < COUNT_OF(runner->scratch); i++)
        target_free(&runner->scratch[i]);
    glDeleteVertexArrays(1, &runner->vertex_array);
    glDeleteTextures(1, &runner->blank);
    glDeleteTextures(1, &runner->silence);
    glDeleteTextures(1, &runner->white);
    glDeleteProgram(runner->blend_program);
    glDeleteProgram(runner->cut_program);
    *runner = (EffectRunner){0};
}

static void begin(EffectRunner *runner)
{
    glActiveTexture(GL_TEXTURE0);
    if (!runner->vertex_array) {
        glGenVertexArrays(1, &runner->vertex_array);
        runner->blank = texture_create(1, 1, GL_RGBA8, &(Rgba){0});
        runner->white = texture_create(1, 1, GL_RGBA8, &(Rgba){255, 255, 255, 255});
        runner->silence = texture_create(1, 1, GL_RGBA8, &(Rgba){128, 128, 128, 255});
    }
    glBindVertexArray(runner->vertex_array);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
}

static EffectState *state_of(EffectRunner *runner, const EffectEntry *entry)
{
    const uint64_t hash = effect_of(entry)->hash;
    size_t i = 0;
    while (i < runner->state_count &&
           (runner->states[i].showing != entry->showing || runner->states[i].hash != hash))
        i++;
    if (i == runner->state_count) {
        runner->states =
            reserve(runner->states, &runner->state_capacity, ++runner->state_count, sizeof *runner->states);
        runner->states[i] = (EffectState){.showing = entry->showing, .hash = hash};
    }
    runner->states[i].used = true;
    return &runner->states[i];
}

static void drop_unused_states(EffectRunner *runner)
{
    size_t kept = 0;
    for (size_t i = 0; i < runner->state_count; i++) {
        if (runner->states[i].used) {
            runner->states[i].used = false;
            runner->states[kept++] = runner->states[i];
        } else {
            free_state(&runner->states[i]);
        }
    }
    runner->state_count = kept;
}

static void bind_texture(GLuint program, const char *name, int unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(quad_uniform(program, name), unit);
    glActiveTexture(GL_TEXTURE0);
}

static void draw_quad(GLuint program, Output output, bool clear)
{
    const Rgb rgb = output.backdrop ? *output.backdrop : (Rgb){0};
    const GLfloat backdrop[4] = {(float)rgb.r / 255, (float)rgb.g / 255, (float)rgb.b / 255,
                                 output.backdrop ? 1 : 0};
    target_bind(output.target);
    if (clear)
        glClearBufferfv(GL_COLOR, 0, backdrop);
    glUniform4fv(quad_uniform(program, "isf_backdrop"), 1, backdrop);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
}

static bool measure_buffers(Drawing *drawing, Error *error)
{
    const int width = drawing->run->picture->width, height = drawing->run->picture->height;
    const double budget = fmax(min_budget_bytes, (double)width * height * FLOAT_PIXEL_BYTES * BUDGET_FRAMES);
    double bytes = 0, size[2];
    for (int i = 0; i < drawing->effect->sampler_count; i++) {
        const EffectSampler *buffer = &drawing->effect->samplers[i];
        if (buffer->kind != SAMPLER_BUFFER)
            continue;
        if (!effect_buffer_size(buffer, drawing->entry, drawing->run->stack->time, (Size){width, height},
                                drawing->run->runner->is_reduced, size, error))
            return false;
        bytes +=
            size[0] * size[1] * (buffer->floating ? FLOAT_PIXEL_BYTES : 4) * (buffer->persistent ? 2 : 1);
        if (fmax(size[0], size[1]) > MAX_BUFFER_SIDE || bytes > budget)
            return fail(error, "%s would be %gx%g: buffers may have %d pixels a side and %.0f MiB in all",
                        buffer->name, size[0], size[1], MAX_BUFFER_SIDE, budget / (1024 * 1024));
        drawing->sizes[i][0] = (int)size[0];
        drawing->sizes[i][1] = (int)size[1];
    }
    return true;
}

static bool ensure_buffer(const Drawing *drawing, int index, Target *target, Error *error)
{
    static const GLenum formats[] = {[FLOATS_FILTERED] = GL_RGBA32F,
                                     [FLOATS_UNFILTERED] = GL_RGBA32F,
                                     [FLOATS_HALF] = GL_RGBA16F,
                                     [FLOATS_NONE] = GL_RGBA8};
    const FloatSupport floats =
        drawing->effect->samplers[index].floating ? drawing->effect->floats : FLOATS_NONE;
    if (!target_ensure(target, drawing->sizes[index][0], drawing->sizes[index][1], formats[floats], error))
        return false;
    if (floats == FLOATS_UNFILTERED) {
        glBindTexture(GL_TEXTURE_2D, target->texture);
        texture_use_nearest();
    }
    return true;
}

/* What a sampler reads before any pass of this frame has drawn. */
static GLuint initial_texture(const Drawing *drawing, int index)
{
    const EffectSampler *sampler = &drawing->effect->samplers[index];
    const EffectRunner *runner = drawing->run->runner;
    const EffectLibrary *library = drawing->run->library;
    switch (sampler->kind) {
    case SAMPLER_FRAME:
        return drawing->run->picture->texture;
    case SAMPLER_INPUT: {
        const EffectVector value = drawing->entry->values[sampler->index].from;
        return effect_library_image_path(library, value)
                   ? effect_library_texture(library, (int)value.v[0] - 1)
                   : runner->blank;
    }
    case SAMPLER_IMPORTED:
        return effect_library_texture(library, sampler->index);
    case SAMPLER_BUFFER:
        return sampler->persistent ? drawing->state->buffers[index].latest.texture : runner->blank;
    case SAMPLER_MASK:
        return runner->mask ? runner->mask : runner->white;
    case SAMPLER_SILENCE:
        return runner->silence;
    case SAMPLER_BLANK:
        break;
    }
    return runner->blank;
}

/* A persistent buffer of the old size is read once more, which carries its content across a resize. */
static bool gather_textures(Drawing *drawing, Error *error)
{
    for (int i = 0; i < drawing->effect->sampler_count; i++) {
        Target *latest = &drawing->state->buffers[i].latest;
        drawing->readable[i] = drawing->effect->samplers[i].persistent;
        if (drawing->readable[i] && !latest->texture && !ensure_buffer(drawing, i, latest, error))
            return false;
        drawing->textures[i] = initial_texture(drawing, i);
    }
    return true;
}

static void set_date(GLint location, int first_month)
{
    if (location < 0)
        return;
    const Date date = clock_date();
    glUniform4f(location, (float)date.year, (float)(date.month - 1 + first_month), (float)date.day,
                (float)date.seconds);
}

static void set_shadertoy_uniforms(GLuint program, const Target *target, const EffectState *state,
                                   double time)
{
    glUniform3f(quad_uniform(program, "iResolution"), (float)target->width, (float)target->height, 1);
    glUniform1f(quad_uniform(program, "iTime"), effect_number(time));
    glUniform1f(quad_uniform(program, "iTimeDelta"), state->frame ? (float)(time - state->time) : 0);
    glUniform1i(quad_uniform(program, "iFrame"), state->frame);
    set_date(quad_uniform(program, "iDate"), 0);
}

static void draw_pass(const Drawing *drawing, GLuint program, Output output)
{
    const EffectState *state = drawing->state;
    const double time = drawing->run->stack->time;
    glUseProgram(program);
    glUniform2f(quad_uniform(program, "RENDERSIZE"), (float)output.target->width,
                (float)output.target->height);
    glUniform1f(quad_uniform(program, "TIMEDELTA"), state->frame ? (float)(time - state->time) : 0);
    glUniform1i(quad_uniform(program, "FRAMEINDEX"), state->frame);
    set_date(quad_uniform(program, "DATE"), 1);
    if (drawing->effect->shadertoy)
        set_shadertoy_uniforms(program, output.target, state, time);
    effect_set_inputs(program, "", drawing->entry, time, state->presses);
    for (int i = 0; i < drawing->effect->sampler_count; i++)
        bind_texture(program, drawing->effect->samplers[i].name, i, drawing->textures[i]);
    draw_quad(program, output, drawing->effect->leaves_holes);
}

static const Target *draw_into_buffer(Drawing *drawing, const EffectPass *pass, Error *error)
{
    Buffer *buffer = &drawing->state->buffers[pass->target];
    if (drawing->readable[pass->target])
        *buffer = (Buffer){.latest = buffer->spare, .spare = buffer->latest};
    if (!ensure_buffer(drawing, pass->target, &buffer->latest, error))
        return NULL;
    draw_pass(drawing, pass->program, (Output){.target = &buffer->latest});
    drawing->textures[pass->target] = buffer->latest.texture;
    drawing->readable[pass->target] = true;
    return &buffer->latest;
}

static const Target *draw_passes(Drawing *drawing, Output output, Error *error)
{
    if (!measure_buffers(drawing, error) || !gather_textures(drawing, error))
        return NULL;
    const Target *result = output.target;
    for (int index = 0; result && index < drawing->effect->pass_count; index++) {
        const EffectPass *pass = &drawing->effect->passes[index];
        if (pass->target >= 0) {
            result = draw_into_buffer(drawing, pass, error);
        } else if (effect_pass_matters(drawing->effect, index)) {
            draw_pass(drawing, pass->program, output);
            result = output.target;
        }
    }
    return result;
}

/* Returns the target that holds the result: the output's, or a buffer if the last pass has a TARGET. NULL on
 * failure. */
static const Target *draw_effect(const Run *run, const EffectEntry *entry, Output output, Error *error)
{
    EffectState *state = state_of(run->runner, entry);
    Effect *effect = effect_of(entry);
    if (!effect_compile(effect, error))
        return NULL;
    Drawing drawing = {.run = run, .entry = entry, .effect = effect, .state = state};
    const Target *result = draw_passes(&drawing, output, error);
    if (!result)
        fail_within(error, effect->files.files[0].path);

    state->frame++;
    state->time = run->stack->time;
    for (int input = 0; input < effect->info.input_count; input++)
        state->presses[input] = entry->values[input].from.v[0];
    return result;
}

/* A target of the output's size that holds neither the picture so far nor `busy`. NULL on failure. */
static const Target *spare_target(const Run *run, const Target *busy, Error *error)
{
    Target *target = run->runner->scratch;
    while (target == run->picture || target == busy)
        target++;
    const Target *like = run->output.target;
    return target_ensure(target, like->width, like->height, GL_RGBA8, error) ? target : NULL;
}

/* Mixes the picture so far with `other`, by `amount`. */
static bool draw_blend(const Run *run, const Target *other, float amount, Output output, Error *error)
{
    if (!quad_program_ensure(&run->runner->blend_program, "blend", "", error))
        return false;
    const GLuint program = run->runner->blend_program;
    glUseProgram(program);
    bind_texture(program, "before", 0, run->picture->texture);
    bind_texture(program, "after", 1, other->texture);
    glUniform1f(quad_uniform(program, "amount"), amount);
    draw_quad(program, output, false);
    return true;
}

static bool draw_entry(const Run *run, const EffectEntry *entry, Output output, Error *error)
{
    const Output drawn =
        entry->fade < 1 ? (Output){.target = spare_target(run, output.target, error)} : output;
    const Target *result = drawn.target ? draw_effect(run, entry, drawn, error) : NULL;
    return result && (result == output.target || draw_blend(run, result, entry->fade, output, error));
}

static bool draw_fusion(const Run *run, EffectFusion *fusion, int first, int end, Output output, Error *error)
{
    if (!quad_program_ensure(&fusion->program, "fused", fusion->glsl, error))
        return false;
    glUseProgram(fusion->program);
    bind_texture(fusion->program, "isf_frame", 0, run->picture->texture);
    effect_fusion_set_uniforms(fusion->program, run->stack, first, end);
    draw_quad(fusion->program, output, false);
    return true;
}

/* The fusion that starts at `first`, and its end. NULL, with `first` as the end, if there is none. */
static EffectFusion *find_fusion(EffectRunner *runner, const EffectStack *stack, int first, int *end)
{
    *end = runner->separate_passes ? first : effect_fusion_end(stack, first);
    EffectFusion *fusion = *end > first ? effect_fusions_get(&runner->fusions, stack, first, *end) : NULL;
    if (!fusion)
        *end = first;
    return fusion;
}

/* Draws the entry at `*index` and any that fuse with it, and moves past them. */
static bool draw_next(Run *run, int *index, Error *error)
{
    const int first = *index;
    EffectFusion *fusion = find_fusion(run->runner, run->stack, first, index);
    if (!fusion)
        *index = first + 1;
    const Output output = effect_stack_active(run->stack, *index)
                              ? (Output){.target = spare_target(run, NULL, error)}
                              : run->output;
    if (!output.target || !(fusion ? draw_fusion(run, fusion, first, *index, output, error)
                                   : draw_entry(run, &run->stack->entries[first], output, error)))
        return false;
    run->picture = output.target;
    return true;
}

static bool draw_stack(Run *run, int index, Error *error)
{
    bool ok = true;
    Error later; /* the first failure is the one to report */
    while (index < run->stack->count) {
        if (run->stack->entries[index].fade == 0)
            index++;
        else
            ok &= draw_next(run, &index, ok ? error : &later);
    }
    if (run->picture != run->output.target)
        ok &= draw_blend(run, run->picture, 1, run->output, ok ? error : &later);
    return ok;
}

bool effect_runner_run(EffectRunner *runner, const EffectLibrary *library, const EffectStack *stack,
                       int first, const Target *source, const Target *destination, const Rgb *backdrop,
                       Error *error)
{
    begin(runner);
    const bool ok = draw_stack(&(Run){runner, library, stack, source, {destination, backdrop}}, first, error);
    drop_unused_states(runner);
    return ok;
}

static bool cut_sprite(EffectRunner *runner, const EffectSprite *sprite, const Target *target, Error *error)
{
    if (!quad_program_ensure(&runner->cut_program, "cut", "", error))
        return false;
    const GLuint program = runner->cut_program;
    glUseProgram(program);
    bind_texture(program, "atlas", 0, sprite->atlas);
    glUniform4f(quad_uniform(program, "rect"), (float)sprite->x, (float)sprite->y, (float)sprite->width,
                (float)sprite->height);
    glUniform1i(quad_uniform(program, "rotated"), sprite->rotated);
    draw_quad(program, (Output){.target = target}, false);
    return true;
}

bool effect_runner_run_sprite(EffectRunner *runner, const EffectLibrary *library, const EffectStack *stack,
                              const EffectSprite *sprite, const Target *destination, Error *error)
{
    begin(runner);
    Run run = {runner, library, stack, NULL, {.target = destination}};
    run.picture = effect_stack_active(stack, 0) ? spare_target(&run, NULL, error) : destination;
    const bool ok =
        run.picture && cut_sprite(runner, sprite, run.picture, error) && draw_stack(&run, 0, error);
    drop_unused_states(runner);
    return ok;
}

static const EffectEntry *next_cold_entry(const EffectStack *stack)
{
    const EffectEntry *next = NULL;
    for (int index = 0; index < stack->count; index++) {
        const EffectEntry *entry = &stack->entries[index];
        if (!effect_of(entry)->warm && (!next || (entry->key && !next->key)))
            next = entry;
    }
    return next;
}

/* A software driver compiles on the first draw, and again for each target format and for power-of-two
 * textures. So this draws every case that a toggle will: fading or not, to the window or not. */
static void warm_up(EffectRunner *runner, const EffectLibrary *library, const EffectEntry *entry)
{
    EffectStack stack = {.count = 1, .entries = {*entry}};
    stack.entries[0].showing = -1;
    Target source = {0}, hidden = {0}, window = {.width = 150, .height = 90};
    Error ignored; /* it will be reported if the effect is ever switched on */
    if (target_ensure(&source, window.width, window.height, GL_RGBA8, &ignored) &&
        target_ensure(&hidden, window.width, window.height, GL_RGBA8, &ignored))
        for (int round = 0; round < 4; round++) {
            stack.entries[0].fade = round < 2 ? 0.5F : 1;
            draw_stack(&(Run){runner, library, &stack, &source, {.target = round % 2 ? &window : &hidden}}, 0,
                       &ignored);
        }
    glFinish();
    target_free(&source);
    target_free(&hidden);
}

bool effect_runner_warm_up(EffectRunner *runner, const EffectLibrary *library, const EffectStack *stack)
{
    const EffectEntry *entry = next_cold_entry(stack);
    if (!entry)
        return false;
    begin(runner);
    warm_up(runner, library, entry);
    effect_of(entry)->warm = true;
    return true;
}

const EffectFusion *effect_runner_fuse_leading(EffectRunner *runner, const EffectStack *stack, int *rest)
{
    return find_fusion(runner, stack, 0, rest);
}

bool effect_stack_reads_mask(const EffectStack *stack)
{
    for (int index = 0; index < stack->count; index++)
        if (stack->entries[index].fade > 0 && effect_of(&stack->entries[index])->reads_mask)
            return true;
    return false;
}

bool effect_stack_is_scalable(const EffectStack *stack)
{
    for (int index = 0; index < stack->count; index++) {
        const Effect *effect = effect_of(&stack->entries[index]);
        if (stack->entries[index].fade > 0 && !effect->scalable && !effect->per_pixel)
            return false;
    }
    return true;
}
