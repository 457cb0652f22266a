#include "render/recolouring.h"

#include "base/memory.h"
#include "base/random.h"

#include <string.h>

/* Every mix of these is probed. Fitting to so many averages away the rounding of each result. */
static const uint8_t LEVELS[] = {0, 83, 172, 255};
enum { LEVEL_COUNT = 4, PROBE_COUNT = LEVEL_COUNT * LEVEL_COUNT * LEVEL_COUNT };
_Static_assert((int)PROBE_COUNT <= (int)MAX_PROBES, "they are drawn in one go");
static const float TOLERANCE = 1.0F / 255;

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

static Rgba probe_colour(int probe)
{
    return (Rgba){LEVELS[probe % LEVEL_COUNT], LEVELS[probe / LEVEL_COUNT % LEVEL_COUNT],
                  LEVELS[probe / (LEVEL_COUNT * LEVEL_COUNT)], 255};
}

/* The levels lie evenly about the middle gray, so the channels' least squares do not depend on each other. */
static ColourMatrix fit(const Rgba *results)
{
    ColourMatrix matrix = {0};
    float spread = 0;
    for (int probe = 0; probe < PROBE_COUNT; probe++) {
        const vec3s offset = glms_vec3_subs(vector_of(probe_colour(probe)), 0.5F),
                    result = vector_of(results[probe]);
        for (int i = 0; i < 3; i++)
            matrix.columns[i] = glms_vec3_muladds(result, offset.raw[i], matrix.columns[i]);
        matrix.columns[3] = glms_vec3_muladds(result, 1.0F / PROBE_COUNT, matrix.columns[3]);
        spread += offset.x * offset.x;
    }
    for (int i = 0; i < 3; i++) {
        matrix.columns[i] = glms_vec3_divs(matrix.columns[i], spread);
        matrix.columns[3] = glms_vec3_muladds(matrix.columns[i], -0.5F, matrix.columns[3]);
    }
    return matrix;
}

static bool explains(const ColourMatrix *matrix, const Rgba *results)
{
    for (int probe = 0; probe < PROBE_COUNT; probe++) {
        vec3s miss = glms_vec3_sub(matrix->columns[3], vector_of(results[probe]));
        for (int i = 0; i < 3; i++)
            miss = glms_vec3_muladds(matrix->columns[i], vector_of(probe_colour(probe)).raw[i], miss);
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
        Rgba results[PROBE_COUNT];
        for (int probe = 0; probe < PROBE_COUNT; probe++)
            results[probe] = probe_colour(probe);
        Error left_to_the_pass;
        const bool probed = boxes_probe_effects(boxes, &fused, results, PROBE_COUNT, &left_to_the_pass);
        recolouring->key = key;
        recolouring->matrix = fit(results);
        recolouring->is_affine = probed && explains(&recolouring->matrix, results);
    }
    return key && recolouring->is_affine ? &recolouring->matrix : NULL;
}
