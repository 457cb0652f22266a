/* A daily puzzle while it is being made: a sketch with wells, inks or a mill, and a model of its water. Like
 * spill.c, the model fills each hollow to the brim and only guesses at amounts. */
#pragma once

#include "headwaters/puzzles/walk.h"

static inline Cells east_of(Cells cells)
{
    return (cells & ~EAST_COLUMN) << 1;
}

static inline Cells west_of(Cells cells)
{
    return (cells & ~WEST_COLUMN) >> 1;
}

/* With those that touch only at a corner. */
static inline Cells cells_round(Cells cells)
{
    const Cells row = cells | east_of(cells) | west_of(cells);
    return row | row << SKETCH_SIDE | row >> SKETCH_SIDE;
}

/* What may be asked of a cell. The gardens are in the order of Ink. A boulder asks only to be left alone. */
typedef enum {
    WANT_GARDEN,
    WANT_BLUE,
    WANT_YELLOW,
    WANT_GREEN,
    WANT_COTTAGE,
    WANT_PADDY,
    WANT_BOULDER,
    WANT_KINDS
} Want;

/* Cells for each want: where it stands, or where it would be met. */
typedef struct {
    Cells of[WANT_KINDS];
} Wants;

typedef struct {
    Sketch sketch; /* its spring is the blue one. It has no goals: every other piece is among its `others` */
    Cells yellow;  /* a spring */
    Cells wells;   /* a pair, of which one may be a spring too */
    Cells wheel, gate; /* the sketch has the gate's height as the water meets it at rest */
    bool starts_shut;
    bool carries;
    Wants wants;
} Plot;

static inline Cells wants_gardens(const Wants *wants)
{
    return wants->of[WANT_GARDEN] | wants->of[WANT_BLUE] | wants->of[WANT_YELLOW] | wants->of[WANT_GREEN];
}

/* The cells of all but the boulders. */
static inline Cells wants_goals(const Wants *wants)
{
    return wants_gardens(wants) | wants->of[WANT_COTTAGE] | wants->of[WANT_PADDY];
}

static inline Cells plot_springs(const Plot *plot)
{
    return only(plot->sketch.spring) | plot->yellow;
}

/* As the water meets it while the wheel turns. */
static inline int plot_moved_gate_height(const Plot *plot)
{
    return plot->sketch.heights.at[cells_first(plot->gate)] +
           (plot->starts_shut ? -GATE_BLOCKS : GATE_BLOCKS);
}

typedef struct {
    Wants met; /* in doubt, a want counts as met, so that no way to win is missed */
    Cells wet;
    Cells wet_at_rest; /* before the gate moved */
    Cells intake;      /* the well that water goes down */
    bool gate_moved, flaps;
    bool in_doubt; /* some water may be too thin to count, or of any colour */
} Flow;

/* `touched` gets all the water, before the gate moves and after. */
Flow plot_flow(const Plot *plot, const Contours *contours, Spill *touched);

/* The cells of the goals that are in trouble, and of the wheel if the gate flaps. */
Cells flow_troubles(const Plot *plot, const Flow *flow);
Cells plot_troubles(const Plot *plot, const Contours *contours);

void plot_to_board(Board *board, const Plot *plot);

/* The heights after that work, as the board has them: a shut gate stands on top of its cell. */
Heights plot_heights_after(const Plot *plot, const Earthwork *work);
