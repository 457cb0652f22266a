/* Runs the effects over a photograph that lies in memory. It needs an OpenGL context. */
#pragma once

#include "effects/runner.h"
#include "formats/picture.h"
#include "gl/gl.h"

/* Starts as {0}, but for the first two. */
typedef struct {
    const EffectLibrary *library; /* borrowed */
    EffectStack stack;
    EffectRunner runner;
    Target source, result;
} Filter;

/* Fails for effects that cannot work on a photograph, or not on one so large. */
bool filter_check(const EffectStack *stack, Size size, Error *error);

/* Unless `keeps_alpha`, what an effect makes transparent is dark. */
bool filter_apply(Filter *filter, Picture *picture, bool keeps_alpha, Error *error);
void filter_free(Filter *filter);
