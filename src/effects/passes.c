#include "effects/passes.h"

#include "effects/image.h"
#include "effects/shader.h"
#include "effects/value_text.h"
#include "gl/texture.h"
#include "platform/clock.h"

#include <math.h>

/* An effect's buffers may take this much, or what sixteen float frames take if that is more. */
static const double min_budget_bytes = 512.0 * 1024 * 1024;
enum { FLOAT_PIXEL_BYTES = 16, BUDGET_FRAMES = 16, MAX_BUFFER_SIDE = 16384 };

typedef struct {
    const Effect *effect;
    const EffectInputs *inputs;
    EffectState *state;
    int sizes[EFFECT_MAX_SAMPLERS][2];
    bool readable[EFFECT_MAX_SAMPLERS]; /* the buffers that hold something */
    GLuint textures[EFFECT_MAX_SAMPLERS];
} Frame;

void effect_state_free(EffectState *state)
{
    for (int i = 0; i < EFFECT_MAX_SAMPLERS; i++) {
        target_free(&state->buffers[i].latest);
        target_free(&state->buffers[i].spare);
    }
    *state = (EffectState){0};
}

void effect_bind_texture(GLuint program, const char *name, int unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glUniform1i(quad_uniform(program, name), unit);
    glActiveTexture(GL_TEXTURE0);
}

void effect_draw_quad(GLuint program, EffectOutput output, bool clear)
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

static bool measure_buffers(Frame *frame, Error *error)
{
    const EffectInputs *inputs = frame->inputs;
    const int width = inputs->frame->width, height = inputs->frame->height;
    const double budget = fmax(min_budget_bytes, (double)width * height * FLOAT_PIXEL_BYTES * BUDGET_FRAMES);
    double bytes = 0, size[2];
    for (int i = 0; i < frame->effect->sampler_count; i++) {
        const EffectSampler *buffer = &frame->effect->samplers[i];
        if (buffer->kind != SAMPLER_BUFFER)
            continue;
        if (!effect_buffer_size(buffer, inputs->entry, inputs->time, width, height, size, error))
            return false;
        bytes +=
            size[0] * size[1] * (buffer->floating ? FLOAT_PIXEL_BYTES : 4) * (buffer->persistent ? 2 : 1);
        if (fmax(size[0], size[1]) > MAX_BUFFER_SIDE || bytes > budget)
            return fail(error, "%s would be %gx%g: buffers may have %d pixels a side and %.0f MiB in all",
                        buffer->name, size[0], size[1], MAX_BUFFER_SIDE, budget / (1024 * 1024));
        frame->sizes[i][0] = (int)size[0];
        frame->sizes[i][1] = (int)size[1];
    }
    return true;
}

static bool ensure_buffer(const Frame *frame, int index, Target *target, Error *error)
{
    static const GLenum formats[] = {[FLOATS_FILTERED] = GL_RGBA32F,
                                     [FLOATS_UNFILTERED] = GL_RGBA32F,
                                     [FLOATS_HALF] = GL_RGBA16F,
                                     [FLOATS_NONE] = GL_RGBA8};
    const FloatSupport floats = frame->effect->samplers[index].floating ? frame->effect->floats : FLOATS_NONE;
    if (!target_ensure(target, frame->sizes[index][0], frame->sizes[index][1], formats[floats], error))
        return false;
    if (floats == FLOATS_UNFILTERED) {
        glBindTexture(GL_TEXTURE_2D, target->texture);
        texture_use_nearest();
    }
    return true;
}

static GLuint first_texture(const Frame *frame, int index)
{
    const EffectSampler *sampler = &frame->effect->samplers[index];
    const EffectInputs *inputs = frame->inputs;
    if (sampler->kind == SAMPLER_FRAME)
        return inputs->frame->texture;
    if (sampler->kind == SAMPLER_MASK)
        return inputs->mask;
    if (sampler->kind == SAMPLER_IMPORTED)
        return effect_image_texture(&inputs->library->images[sampler->index]);
    if (sampler->kind == SAMPLER_INPUT) {
        const EffectVector value = inputs->entry->values[sampler->index].from;
        if (effect_library_image_path(inputs->library, value))
            return effect_image_texture(&inputs->library->images[(int)value.v[0] - 1]);
    }
    if (sampler->persistent)
        return frame->state->buffers[index].latest.texture;
    return sampler->kind == SAMPLER_SILENCE ? inputs->silence : inputs->blank;
}

/* A persistent buffer of an old size is left to be read once more, which carries it over a resize. */
static bool gather_textures(Frame *frame, Error *error)
{
    for (int i = 0; i < frame->effect->sampler_count; i++) {
        Target *latest = &frame->state->buffers[i].latest;
        frame->readable[i] = frame->effect->samplers[i].persistent;
        if (frame->readable[i] && !latest->texture && !ensure_buffer(frame, i, latest, error))
            return false;
        frame->textures[i] = first_texture(frame, i);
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

static void draw_pass(const Frame *frame, GLuint program, EffectOutput output)
{
    const EffectState *state = frame->state;
    const double time = frame->inputs->time;
    glUseProgram(program);
    glUniform2f(quad_uniform(program, "RENDERSIZE"), (float)output.target->width,
                (float)output.target->height);
    glUniform1f(quad_uniform(program, "TIMEDELTA"), state->frame ? (float)(time - state->time) : 0);
    glUniform1i(quad_uniform(program, "FRAMEINDEX"), state->frame);
    set_date(quad_uniform(program, "DATE"), 1);
    if (frame->effect->shadertoy)
        set_shadertoy_uniforms(program, output.target, state, time);
    effect_set_inputs(program, "", frame->inputs->entry, time, state->presses);
    for (int i = 0; i < frame->effect->sampler_count; i++)
        effect_bind_texture(program, frame->effect->samplers[i].name, i, frame->textures[i]);
    effect_draw_quad(program, output, frame->effect->leaves_holes);
}

static const Target *draw_into_buffer(Frame *frame, const EffectPass *pass, Error *error)
{
    EffectBuffer *buffer = &frame->state->buffers[pass->target];
    if (frame->readable[pass->target])
        *buffer = (EffectBuffer){.latest = buffer->spare, .spare = buffer->latest};
    if (!ensure_buffer(frame, pass->target, &buffer->latest, error))
        return NULL;
    draw_pass(frame, pass->program, (EffectOutput){.target = &buffer->latest});
    frame->textures[pass->target] = buffer->latest.texture;
    frame->readable[pass->target] = true;
    return &buffer->latest;
}

static const Target *draw_all(Frame *frame, EffectOutput output, Error *error)
{
    if (!measure_buffers(frame, error) || !gather_textures(frame, error))
        return NULL;
    const Target *result = output.target;
    for (int index = 0; result && index < frame->effect->pass_count; index++) {
        const EffectPass *pass = &frame->effect->passes[index];
        if (pass->target >= 0) {
            result = draw_into_buffer(frame, pass, error);
        } else if (effect_pass_matters(frame->effect, index)) {
            draw_pass(frame, pass->program, output);
            result = output.target;
        }
    }
    return result;
}

const Target *effect_draw_passes(EffectState *state, const EffectInputs *inputs, EffectOutput output,
                                 Error *error)
{
    Effect *effect = effect_of(inputs->entry);
    if (!effect_compile(effect, error))
        return NULL;
    Frame frame = {.effect = effect, .inputs = inputs, .state = state};
    const Target *result = draw_all(&frame, output, error);
    if (!result)
        fail_within(error, effect->files.files[0].path);

    state->frame++;
    state->time = inputs->time;
    for (int input = 0; input < effect->info.input_count; input++)
        state->presses[input] = inputs->entry->values[input].from.v[0];
    return result;
}
