/* What each day of the week is like. */
#pragma once

#include "headwaters/daily/maker/calendar.h"
#include "headwaters/rules/board.h"

enum {
    WITH_PADDY = 1 << 0,
    WITH_WELLS = 1 << 1,
    WITH_INKS = 1 << 2,
    WITH_MILL = 1 << 3,
    WITH_BARROW = 1 << 4
};

typedef struct {
    const char *theme, *difficulty; /* for the player */
    Biome biome;
    unsigned features;
    int par;
    int most_goals;
    int lobes;   /* of open ground beyond the banks */
    int breadth; /* the most layouts within two blocks. Rock is added until it holds, which bounds the proof
                  */
    int effort;  /* in layouts, before the best so far is proved */
    const char *tip;
    const char *first_words, *last_words; /* of its titles */
} Flavour;

const Flavour *flavour_of(Day day);

/* Blocks as the player counts them: a dig and its build are one carry. */
static inline int flavour_moves(const Flavour *flavour, int blocks)
{
    return flavour->features & WITH_BARROW ? blocks / 2 : blocks;
}

/* No two days within a year of each other share one. */
void daily_title(char *title, size_t size, Day day);
