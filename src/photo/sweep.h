/* A sweep covers a grid with parallel lines that run away from a light. Each texel is on exactly one line,
 * and all that can shade it comes before it there. Neighbouring lines step together, for the cache's sake. */
#pragma once

#include "base/maths.h"
#include "base/types.h"

#include <cglm/types-struct.h>
#include <stddef.h>

enum { SWEEP_LINES = 32 }; /* in a bundle, which is one thread's work */

typedef struct {
    int steps, breadth;             /* in texels: along the axis that the lines follow most, and across it */
    ptrdiff_t start, along, across; /* the first index, and the strides */
    float drift, phase;             /* a line is phase + drift * step texels across from where it began */
    float run;                      /* the length of a step */
    int first_line, bundles;
} Sweep;

static inline int sweep_offset(const Sweep *sweep, int step)
{
    const float offset = sweep->phase + sweep->drift * (float)step + 0.5F;
    return (int)offset - (offset < (float)(int)offset);
}

/* `towards` is a unit vector. Sweeps with different numbers shift across at different steps, so that their
 * errors cancel. */
static inline Sweep sweep_of(Size size, vec2s texel, vec2s towards, int number)
{
    const vec2s speed = {{towards.x / texel.x, towards.y / texel.y}};
    const bool along_x = fabsf(speed.x) > fabsf(speed.y);
    const float major = along_x ? speed.x : speed.y, minor = along_x ? speed.y : speed.x;
    const ptrdiff_t stride = along_x ? 1 : size.width;
    Sweep sweep = {
        .steps = along_x ? size.width : size.height,
        .breadth = along_x ? size.height : size.width,
        .along = major > 0 ? -stride : stride,
        .across = along_x ? size.width : 1,
        .drift = -minor / fabsf(major),
        .phase = 0.98F * remainderf(0.618034F * (float)number, 1),
        .run = 1 / fabsf(major),
    };
    sweep.start = major > 0 ? (sweep.steps - 1) * stride : 0;
    const int last_offset = sweep_offset(&sweep, sweep.steps - 1);
    sweep.first_line = -max_int(last_offset, 0);
    sweep.bundles = (sweep.breadth + (last_offset < 0 ? -last_offset : last_offset) - 1) / SWEEP_LINES + 1;
    return sweep;
}

/* Where one bundle is at one step. */
typedef struct {
    int from, to;    /* its lines that are on the grid */
    int column;      /* how far across line 0 is */
    ptrdiff_t index; /* of line 0's texel */
    float miss;      /* how far across the true lines are from the texels' middles, within a half */
} SweepStep;

static inline SweepStep sweep_step(const Sweep *sweep, int bundle, int step)
{
    const int offset = sweep_offset(sweep, step), column = sweep->first_line + bundle * SWEEP_LINES + offset;
    return (SweepStep){max_int(-column, 0), min_int(sweep->breadth - column, SWEEP_LINES), column,
                       sweep->start + step * sweep->along + column * sweep->across,
                       sweep->phase + sweep->drift * (float)step - (float)offset};
}

static inline size_t sweep_texel(const Sweep *sweep, const SweepStep *step, int line)
{
    return (size_t)(step->index + line * sweep->across);
}

/* The height under each line that is on the grid; the rest of `heights` is left alone. On smooth ground it is
 * taken on the true line, or slopes would shade themselves. */
static inline void sweep_heights(const Sweep *sweep, const SweepStep *step, const float *z, bool smooth,
                                 float heights[SWEEP_LINES])
{
    if (step->from >= step->to)
        return;
    float padded[SWEEP_LINES + 2] = {0}, *row = padded + 1;
    const float *first = z + sweep_texel(sweep, step, step->from), *last = first;
    for (int line = step->from; line < step->to; line++) {
        last = first + (line - step->from) * sweep->across;
        row[line] = *last;
    }
    /* Beyond the grid's edge the slope goes on. */
    const ptrdiff_t across = sweep->breadth > 1 ? sweep->across : 0;
    row[step->from - 1] = step->column + step->from > 0 ? first[-across] : 2 * *first - first[across];
    row[step->to] = step->column + step->to < sweep->breadth ? last[across] : 2 * *last - last[-across];
    const float *beside = step->miss < 0 ? row - 1 : row + 1, amount = smooth ? fabsf(step->miss) : 0;
    for (int line = step->from; line < step->to; line++) {
        const float change = (beside[line] - row[line]) * amount;
        heights[line] = row[line] + (isnan(change) ? 0 : change);
    }
}
