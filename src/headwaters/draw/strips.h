/* For pictures that are drawn a part at a time. Rectangles are in a target's pixels, from its bottom left. */
#pragma once

#include "base/maths.h"
#include "base/types.h"
#include "gl/gl.h"

static inline bool is_empty(CellRect rect)
{
    return rect.x0 >= rect.x1 || rect.y0 >= rect.y1;
}

static inline void widen(CellRect *rect, CellRect more)
{
    if (!is_empty(more))
        cell_rect_add(rect, more);
}

static inline CellRect whole(Size size)
{
    return (CellRect){0, 0, size.width, size.height};
}

static inline void scissor(CellRect rect, int scale)
{
    glEnable(GL_SCISSOR_TEST);
    glScissor(rect.x0 * scale, rect.y0 * scale, (rect.x1 - rect.x0) * scale, (rect.y1 - rect.y0) * scale);
}

/* Cuts about that many pixels off the top of a rectangle. */
static inline CellRect take_strip(CellRect *rect, int64_t pixels)
{
    CellRect strip = *rect;
    const int64_t rows = pixels / (rect->x1 - rect->x0) + 1;
    if (rows < rect->y1 - rect->y0)
        rect->y1 = strip.y0 = rect->y1 - (int)rows;
    else
        *rect = (CellRect){0};
    return strip;
}

static inline Size shrunk(Size size, int pixels)
{
    const float scale = min_float(sqrtf((float)pixels / ((float)size.width * (float)size.height)), 1);
    return (Size){max_int((int)((float)size.width * scale), 1),
                  max_int((int)((float)size.height * scale), 1)};
}
