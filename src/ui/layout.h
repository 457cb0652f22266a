/* Rows and columns, made by cutting pieces off a rectangle:
 *
 *     Rect body = rect_inset(card, UI_PADDING);
 *     ui_toggle(ui, cut_top(&body, UI_ROW), ...);
 */
#pragma once

#include "render/canvas.h"

static inline Rect rect_inset(Rect rect, float by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline vec2s rect_centre(Rect rect)
{
    return (vec2s){{rect.x + rect.width / 2, rect.y + rect.height / 2}};
}

static inline Rect rect_around(vec2s centre, float width, float height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* Each returns the piece, and leaves the rest in `rect`. */
static inline Rect cut_top(Rect *rect, float height)
{
    rect->y += height;
    rect->height -= height;
    return (Rect){rect->x, rect->y - height, rect->width, height};
}

static inline Rect cut_bottom(Rect *rect, float height)
{
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

static inline Rect cut_left(Rect *rect, float width)
{
    rect->x += width;
    rect->width -= width;
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

static inline Rect cut_right(Rect *rect, float width)
{
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

/* Cell `index` of an even grid, counted along its rows. */
static inline Rect rect_cell(Rect rect, int columns, int rows, float gap, int index)
{
    const float across = (rect.width + gap) / (float)columns, down = (rect.height + gap) / (float)rows;
    const int column = index % columns, row = index / columns;
    return (Rect){rect.x + (float)column * across, rect.y + (float)row * down, across - gap, down - gap};
}
