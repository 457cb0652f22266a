/* A model of settled water: it fills each hollow to the brim, and spreads to all that is level or lower. It
 * only guesses at amounts, but it is hundreds of times as fast as a trial. */
#pragma once

#include "headwaters/puzzles/sketch.h"

/* The ground, in the form that the model reads. */
typedef struct {
    Heights heights;
    Cells up_to[SKETCH_LEVELS]; /* the land that is no higher than each level */
    Cells shore, spring;
} Contours;

Contours contours_of(const Sketch *sketch);
void contours_set_height(Contours *contours, int cell, int height);

typedef struct {
    Cells wet;
    Cells surfaces[SKETCH_LEVELS]; /* the wet cells, by the level of their water */
    /* Where a goal of each kind would have no trouble. Water that may be too thin to count gives every goal
     * the benefit of the doubt, so that no way to win is missed. */
    Goals content;
} Spill;

Spill spill_over(const Contours *contours);

/* A brink is a cell from which water falls. Past about this many, the real water is too shallow to count. */
enum { MOST_BRINKS = 8 };

/* Water thins with each brink that it pours over. Returns the cells of `surface` that it reaches from
 * `sources` before it has passed too many, and counts those off `brinks_left`. */
Cells spill_firm_part(Cells surface, Cells sources, Cells brinks, int *brinks_left);

/* The cells of the goals that are in trouble. */
Cells spill_troubles(const Contours *contours, const Goals *goals);
