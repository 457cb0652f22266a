#include "effects/runner.h"

#include "base/memory.h"
#include "effects/passes.h"
#include "effects/quad_program.h"
#include "gl/texture.h"

typedef struct {
    EffectRunner *runner;
    const EffectLibrary *library;
    const EffectStack *stack;
    const Target *picture; /* the result so far */
    EffectOutput output;
} Run;

void effect_runner_free(EffectRunner *runner)
{
    for (size_t i = 0; i < runner->state_count; i++)
        effect_state_free(&runner->states[i]);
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
            effect_state_free(&runner->states[i]);
        }
    }
    runner->state_count = kept;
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

/* From the picture so far, by `amount`, towards `other`. */
static bool draw_blend(const Run *run, const Target *other, float amount, EffectOutput output, Error *error)
{
    if (!quad_program_ensure(&run->runner->blend_program, "blend", "", error))
        return false;
    const GLuint program = run->runner->blend_program;
    glUseProgram(program);
    effect_bind_texture(program, "before", 0, run->picture->texture);
    effect_bind_texture(program, "after", 1, other->texture);
    glUniform1f(quad_uniform(program, "amount"), amount);
    effect_draw_quad(program, output, false);
    return true;
}

static bool draw_entry(const Run *run, const EffectEntry *entry, EffectOutput output, Error *error)
{
    EffectRunner *runner = run->runner;
    const EffectOutput drawn =
        entry->fade < 1 ? (EffectOutput){.target = spare_target(run, output.target, error)} : output;
    const EffectInputs inputs = {run->library,
                                 entry,
                                 run->stack->time,
                                 run->picture,
                                 runner->blank,
                                 runner->silence,
                                 runner->mask ? runner->mask : runner->white};
    const Target *result =
        drawn.target ? effect_draw_passes(state_of(runner, entry), &inputs, drawn, error) : NULL;
    return result && (result == output.target || draw_blend(run, result, entry->fade, output, error));
}

static bool draw_fusion(const Run *run, EffectFusion *fusion, int first, int end, EffectOutput output,
                        Error *error)
{
    if (!quad_program_ensure(&fusion->program, "fused", fusion->glsl, error))
        return false;
    glUseProgram(fusion->program);
    effect_bind_texture(fusion->program, "isf_frame", 0, run->picture->texture);
    effect_fusion_set_uniforms(fusion->program, run->stack, first, end);
    effect_draw_quad(fusion->program, output, false);
    return true;
}

/* NULL, and `first` as the end, when the entries from there on do not begin with any to fuse. */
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
    const EffectOutput output = effect_stack_active(run->stack, *index)
                                    ? (EffectOutput){.target = spare_target(run, NULL, error)}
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
    effect_bind_texture(program, "atlas", 0, sprite->atlas);
    glUniform4f(quad_uniform(program, "rect"), (float)sprite->x, (float)sprite->y, (float)sprite->width,
                (float)sprite->height);
    glUniform1i(quad_uniform(program, "rotated"), sprite->rotated);
    effect_draw_quad(program, (EffectOutput){.target = target}, false);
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

/* A software driver compiles when it first draws, and again for each format of target and for textures
 * whose sides are powers of two. So this draws all that a toggle will: fading and not, last and not. */
static void rehearse(EffectRunner *runner, const EffectLibrary *library, const EffectEntry *entry)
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
    rehearse(runner, library, entry);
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
