/* A level that is made from a map. Puzzle N of a map is the same for everyone. */
#pragma once

#include "headwaters/rules/board.h"

enum { MAX_PUZZLE = 99999999 };

typedef struct {
    Cell corner;
    int span;
} MapSquare;

static inline Cell square_middle(MapSquare square)
{
    return (Cell){square.corner.x + square.span / 2, square.corner.y + square.span / 2};
}

typedef struct {
    int number;       /* from 1; 0 for no puzzle */
    MapSquare square; /* that it is cut from */
    Level level;
} Puzzle;
