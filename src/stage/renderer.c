/* Draws a frame by the cheapest route: straight to the target, or through a cached scene and the effects. */
#include "stage/renderer.h"

#include "base/memory.h"
#include "base/random.h"

#include <assert.h>
#include <string.h>

void renderer_free(Renderer *renderer)
{
    for (int i = 0; i < MAX_STAGE_RESOURCES && renderer->resources[i].kind; i++) {
        renderer->resources[i].kind->free(renderer->resources[i].data);
        free(renderer->resources[i].data);
    }
    canvas_free(&renderer->canvas);
    effect_runner_free(&renderer->effects);
    target_free(&renderer->scene);
    target_free(&renderer->mask);
    reduced_free(&renderer->reduced);
    memset(renderer, 0, sizeof *renderer);
}

void *renderer_resources(Renderer *renderer, const StageResources *kind)
{
    int i = 0;
    while (renderer->resources[i].kind && renderer->resources[i].kind != kind) {
        i++;
        assert(i < MAX_STAGE_RESOURCES);
    }
    if (!renderer->resources[i].kind) {
        renderer->resources[i].kind = kind;
        renderer->resources[i].data = allocate(1, kind->size);
    }
    return renderer->resources[i].data;
}

static vec4s clip_transform(const Target *target, int left, int top)
{
    const float x = 2 / (float)target->width, y = -2 / (float)target->height;
    return (vec4s){{x, y, -1 - (float)left * x, 1 - (float)top * y}};
}

static const EffectStack *with_stage_effects(Renderer *renderer, const Frame *frame, const ScenePlan *plan)
{
    if (plan->gray == 0 && plan->flash == 0)
        return frame->effects;
    renderer->stack = *frame->effects;
    if (plan->gray > 0)
        effect_entry_set_number(effect_stack_push(&renderer->stack, "grayscale"), "intensity", plan->gray);
    if (plan->flash > 0)
        effect_entry_set_number(effect_stack_push(&renderer->stack, "flash"), "intensity", plan->flash);
    return &renderer->stack;
}

/* If grayscale is the stack's only active effect, returns its strength. Otherwise returns 0. */
static float plain_gray_amount(const EffectStack *stack)
{
    float kept = 1;
    for (const EffectEntry *entry = stack->entries; entry < stack->entries + stack->count; entry++) {
        const EffectInfo *effect = entry->effect;
        if (entry->fade == 0)
            continue;
        if (effect->path || strcmp(effect->name, "grayscale") != 0)
            return 0;
        /* finish.glsl knows only the default tint and method. */
        const int intensity = effect_find_input(effect, "intensity");
        for (int input = 0; input < effect->input_count; input++)
            if (input != intensity && entry->values[input].chosen)
                return 0;
        kept *= 1 - entry->fade * effect_entry_value(entry, intensity, stack->time).v[0];
    }
    return 1 - kept;
}

/* Turns a pass over the whole picture into one over `renderer->reduced`. */
static bool reduce(Renderer *renderer, ScenePass *pass, int divisor, Error *error)
{
    if (!reduced_ensure(&renderer->reduced, pass->target, divisor, error))
        return false;
    pass->target = &renderer->reduced.target;
    pass->to_clip = clip_transform(pass->target, 0, 0);
    pass->divisor = divisor;
    return true;
}

/* Draws into `renderer->scene`, unless it already holds the scene with this key. */
static bool update_scene(Renderer *renderer, const Frame *frame, ScenePass pass, int divisor, uint64_t key,
                         Error *error)
{
    if (key && key == renderer->scene_key)
        return true;
    renderer->scene_key = 0;
    if (!target_ensure(&renderer->scene, pass.target->width, pass.target->height, GL_RGBA8, error))
        return false;
    pass.target = &renderer->scene;
    if ((divisor > 1 && !reduce(renderer, &pass, divisor, error)) ||
        !frame->stage.type->draw(renderer, frame, &pass, error))
        return false;
    if (divisor > 1)
        reduced_stretch(&renderer->reduced, &renderer->scene);
    renderer->scene_key = key;
    return true;
}

/* The same for the mask, at half the resolution. */
static bool update_mask(Renderer *renderer, const Frame *frame, ScenePass pass, uint64_t key, Error *error)
{
    if (key && key == renderer->mask_key)
        return true;
    renderer->mask_key = 0;
    if (!target_ensure(&renderer->mask, (pass.target->width + 1) / 2, (pass.target->height + 1) / 2, GL_RGBA8,
                       error))
        return false;
    pass.target = &renderer->mask;
    if (!frame->stage.type->draw_mask(renderer, frame, &pass, error))
        return false;
    renderer->mask_key = key;
    return true;
}

static bool run_effects(Renderer *renderer, const Frame *frame, const ScenePlan *plan, const ScenePass *pass,
                        Error *error)
{
    /* Backdrops for where an effect makes the picture transparent. */
    static const Rgb black = {0, 0, 0}, night = {18, 24, 38};
    const Rgb *backdrop = frame->no_sky ? NULL : plan->is_flat ? &black : &night;
    const bool masked = !plan->is_flat && effect_stack_reads_mask(pass->fused.stack);
    if (masked && !update_mask(renderer, frame, *pass, plan->key, error))
        return false;
    renderer->effects.mask = masked ? renderer->mask.texture : 0;
    renderer->effects.is_reduced = pass->divisor > 1;
    return effect_runner_run(&renderer->effects, frame->library, pass->fused.stack, pass->fused.end,
                             &renderer->scene, pass->target, backdrop, error);
}

/* `divisor` is for the scene alone: the effects run at the size of the pass. */
static bool draw_with_effects(Renderer *renderer, const Frame *frame, ScenePlan plan, ScenePass pass,
                              int divisor, Error *error)
{
    if (!frame->effects)
        return frame->stage.type->draw(renderer, frame, &pass, error);

    FusedEffects *fused = &pass.fused;
    fused->stack = with_stage_effects(renderer, frame, &plan);
    if (plan.is_flat)
        fused->fusion = effect_runner_fuse_leading(&renderer->effects, fused->stack, &fused->end);
    const bool has_passes = effect_stack_active(fused->stack, fused->end);

    if (!(plan.is_costly && frame->interactive)) {
        /* Graying in the stage's shaders rounds blended edges differently, so stills use the real effect. */
        if (plan.can_gray && frame->interactive && !frame->no_sky && !renderer->effects.separate_passes)
            pass.gray = plain_gray_amount(fused->stack);
        if (pass.gray > 0 || !has_passes)
            return frame->stage.type->draw(renderer, frame, &pass, error);
    }
    if (!update_scene(renderer, frame, pass, divisor, plan.key ? plan.key + plan.life_key : 0, error))
        return false;
    if (has_passes)
        return run_effects(renderer, frame, &plan, &pass, error);
    target_copy(&renderer->scene, pass.target);
    return true;
}

bool renderer_draw_part(Renderer *renderer, const Frame *frame, const Target *destination, int left, int top,
                        Error *error)
{
    renderer->is_rough = false;
    ScenePlan plan = frame->stage.type->plan(renderer, frame);
    const int divisor = plan.can_shrink && frame->divisor > 1 ? frame->divisor : 1;
    const bool reduces_all = divisor > 1 && (!frame->effects || effect_stack_is_scalable(frame->effects));
    const uint64_t variant = hash_cell(left, top) + hash_mix(hash_cell(divisor, reduces_all));
    plan.key = plan.key ? (plan.key + variant) | 1 : 0;
    ScenePass pass = {.target = destination, .to_clip = clip_transform(destination, left, top), .divisor = 1};
    if (!reduces_all)
        return draw_with_effects(renderer, frame, plan, pass, divisor, error);

    if (!reduce(renderer, &pass, divisor, error))
        return false;
    /* An effect that fails still leaves a picture. */
    const bool ok = draw_with_effects(renderer, frame, plan, pass, 1, error);
    reduced_stretch(&renderer->reduced, destination);
    return ok;
}

bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *destination, Error *error)
{
    return renderer_draw_part(renderer, frame, destination, 0, 0, error);
}

bool renderer_begin_canvas(Renderer *renderer, const Target *destination, float scale, Error *error)
{
    target_bind(destination);
    return canvas_begin(&renderer->canvas, clip_transform(destination, 0, 0), scale, error);
}
