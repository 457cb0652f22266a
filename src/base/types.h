/* The small value types that every folder uses: cells, sizes, colours and the tick. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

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

static inline Size cell_rect_size(CellRect area)
{
    return (Size){area.x1 - area.x0, area.y1 - area.y0};
}

static inline bool size_is_upright(Size size)
{
    return size.height > size.width;
}

/* 8-bit sRGB, as files and the screen hold it. */
typedef struct {
    uint8_t r, g, b;
} Rgb;

typedef struct {
    uint8_t r, g, b, a; /* alpha is straight, not premultiplied */
} Rgba;

/* A tick is the game's only unit of time. */
enum { TICKS_PER_SECOND = 60 };
