#include "render/recolouring.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

/* The first four give the matrix, and the rest test it. */
static const Rgba PROBES[MAX_PROBES] = {{255, 0, 0, 255},    {0, 255, 0, 255},     {0, 0, 255, 255},
                                        {0, 0, 0, 255},      {255, 255, 255, 255}, {128, 128, 128, 255},
                                        {200, 150, 40, 255}, {30, 90, 170, 255}};
static const float TOLERANCE = 1.6F / 255;

static vec3s vector_of(Rgba colour)
{
    return glms_vec3_divs((vec3s){{colour.r, colour.g, colour.b}}, 255);
}

/* 0 for a stack with a user's effect, or one that moves: a few probes could not vouch for it. */
static uint64_t key_of(const EffectStack *stack, const EffectFusion *fusion)
{
    uint64_t key = fusion->key;
    for (const EffectEntry *entry = stack->entries; entry < stack->entries + stack->count; entry++) {
        if (entry->fade == 0)
            continue;
        if (entry->effect->path || entry->effect->animated)
            return 0;
        key = hash_mix(key + (uint64_t)(entry->fade * EFFECT_FADE_TICKS * 64));
        for (int input = 0; input < entry->effect->input_count; input++) {
            const EffectVector value = effect_entry_value(entry, input, stack->time);
            uint64_t words[2];
            memcpy(words, &value, sizeof words);
            key = hash_mix(hash_mix(key + words[0]) + words[1]);
        }
    }
    return key | 1;
}

static bool fit(ColourMatrix *matrix, const Rgba *results)
{
    matrix->columns[3] = vector_of(results[3]);
    for (int i = 0; i < 3; i++)
        matrix->columns[i] = glms_vec3_sub(vector_of(results[i]), matrix->columns[3]);
    for (int probe = 4; probe < MAX_PROBES; probe++) {
        vec3s miss = glms_vec3_sub(matrix->columns[3], vector_of(results[probe]));
        for (int i = 0; i < 3; i++)
            miss = glms_vec3_muladds(matrix->columns[i], vector_of(PROBES[probe]).raw[i], miss);
        if (glms_vec3_max(miss) > TOLERANCE || glms_vec3_min(miss) < -TOLERANCE)
            return false;
    }
    return true;
}

const ColourMatrix *recolouring_of(Recolouring *recolouring, const EffectStack *stack, EffectRunner *runner,
                                   BoxRenderer *boxes)
{
    FusedEffects fused = {.stack = stack};
    fused.fusion = effect_runner_fuse_leading(runner, stack, &fused.end);
    const uint64_t key =
        fused.fusion && !effect_stack_active(stack, fused.end) ? key_of(stack, fused.fusion) : 0;
    if (key && key != recolouring->key) {
        Rgba results[MAX_PROBES];
        Error left_to_the_pass;
        memcpy(results, PROBES, sizeof results);
        recolouring->key = key;
        recolouring->is_affine = boxes_probe_effects(boxes, &fused, results, MAX_PROBES, &left_to_the_pass) &&
                                 fit(&recolouring->matrix, results);
    }
    return key && recolouring->is_affine ? &recolouring->matrix : NULL;
}
