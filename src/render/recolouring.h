/* Finds out whether a stack of effects is no more than an affine change of colours. */
#pragma once

#include "effects/runner.h"
#include "render/boxes.h"

/* Starts as {0}, and remembers its last answer. */
typedef struct {
    uint64_t key;
    bool is_affine;
    ColourMatrix matrix;
} Recolouring;

/* NULL unless the matrix does all that the stack would. It may change the bound target. */
const ColourMatrix *recolouring_of(Recolouring *recolouring, const EffectStack *stack, EffectRunner *runner,
                                   BoxRenderer *boxes);
