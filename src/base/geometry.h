/* Places and sizes in whole numbers. */
#pragma once

#include <stdbool.h>

/* A place on the unwrapped plane, over which the map repeats. x runs east and y south. */
typedef struct {
    int x, y;
} Cell;

/* Cells from x0, y0 up to but not including x1, y1, inside the map. */
typedef struct {
    int x0, y0, x1, y1;
} CellRect;

typedef struct {
    int width, height;
} Size;

static inline bool cell_equal(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool size_is_upright(Size size)
{
    return size.height > size.width;
}
