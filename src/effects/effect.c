#include "effects/effect.h"

#include "base/memory.h"
#include "effects/isf/expression.h"

#include <math.h>

void effect_free(Effect *effect)
{
    for (int i = 0; i < effect->pass_count; i++)
        if (effect->passes[i].program)
            glDeleteProgram(effect->passes[i].program);
    for (int i = 0; i < effect->sampler_count; i++) {
        free(effect->samplers[i].path);
        free(effect->samplers[i].width);
        free(effect->samplers[i].height);
    }
    for (int i = 0; i < EFFECT_MAX_INPUTS; i++)
        free(effect->info.inputs[i].choices);
    source_free(&effect->fragment);
    source_free(&effect->vertex);
    source_files_free(&effect->files);
    free(effect->info.path);
    free(effect->failure);
    free(effect->reload_failure);
}

bool effect_buffer_size(const EffectSampler *buffer, const EffectEntry *entry, double time, int width,
                        int height, double size[2], Error *error)
{
    ExpressionVariable variables[2 + EFFECT_MAX_INPUTS] = {{"WIDTH", width}, {"HEIGHT", height}};
    const int input_count = entry->effect->input_count;
    for (int input = 0; input < input_count; input++)
        variables[2 + input] = (ExpressionVariable){entry->effect->inputs[input].name,
                                                    effect_entry_value(entry, input, time).v[0]};

    const char *expressions[2] = {buffer->width, buffer->height};
    for (int axis = 0; axis < 2; axis++) {
        size[axis] = variables[axis].value;
        if (expressions[axis] &&
            !expression_evaluate(expressions[axis], variables, 2 + input_count, &size[axis], error)) {
            fail_within(error, variables[axis].name);
            return fail_within(error, buffer->name);
        }
        size[axis] = fmax(floor(size[axis]), 1);
    }
    return true;
}
