/* The rules of a round: five legs from beacon to beacon, each with a limited amount of energy. */
#pragma once

#include "beacons/rules/route.h"

enum { LEGS = 5 };

/* Where a round's beacons stand. It depends only on the map and the round's number. */
typedef struct {
    Cell beacons[LEGS + 1]; /* the first is the start; leg n runs from beacon n to n + 1 */
    int pars[LEGS];         /* the cost of each leg's cheapest way */
} Course;

Course course_plan(const WalkGround *ground, int number);

/* A hash of the beacons and pars. Scores are stored under it, so it must never change. */
uint64_t course_hash(const Course *course);

int course_par(const Course *course);
int course_energy(const Course *course, int leg);

enum { HOP_TICKS = 9, LOSS_PENALTY = 10, HINT_POINTS = 40, HINT_STEPS = 8 };

typedef enum { ROUND_WALKING, ROUND_EXHAUSTED, ROUND_WON } RoundPhase;

typedef enum {
    HOP_NONE,
    HOP_EASY,
    HOP_CLIMBED,
    HOP_INTO_WATER,
    HOP_REFUSED, /* a safe walk stopped short of losing the leg */
    HOP_REACHED_FLAG,
    HOP_LOST_LEG,
    HOP_WON_ROUND,
    HOP_OUTCOME_COUNT
} HopOutcome;

typedef struct {
    Cell *cells; /* owned */
    size_t count, capacity;
} Trail;

typedef struct {
    int number;
    WalkGround ground;
    Course course;
    RoundPhase phase;
    int leg;    /* from 0; LEGS once the round is won */
    int energy; /* left for this leg */
    int spent;  /* in all, with lost legs and their penalties */
    int hints, losses;
    CostField field;
    Trail walked, best; /* the steps of a lost leg are removed from `walked` */
    size_t leg_start;   /* the length of `walked` when this leg began */
    Cell at;
    Cell walk_from, walk_to; /* a click's straight walk, while `walking` */
    bool walking, walks_safely;
    int hint_steps;     /* how many steps of the cheapest way are on show */
    HopOutcome outcome; /* of the last hop, until the owner clears it */

    /* For drawing only. */
    Cell hopped_from;
    int hop_ticks, phase_ticks, leg_ticks; /* since each began */
    bool was_lost;                         /* this try at the leg follows a loss */
    float gray, flash;
} Round;

typedef struct {
    int spent, par;
    int stars, score; /* 1 to 3 stars once it is won; until then both are 0 */
} RoundResult;

void round_init(Round *round, const Terrain *terrain, int number);
void round_free(Round *round);
void round_tick(Round *round);

/* `step` is one cell along an axis. */
void round_hop(Round *round, Cell step);
/* A safe walk stops before the hop that would lose the leg. */
void round_walk_to(Round *round, Cell cell, bool safely);
/* How many hops of a straight walk to `cell` can be made without losing the leg. A walk ends at the flag. */
int round_safe_hops(const Round *round, Cell cell, bool *would_lose);
void round_hint(Round *round);

/* Back to the last beacon with the leg's energy. What was spent stays spent. */
void round_retry_leg(Round *round);

/* The energy that would be left after the cheapest way to the flag; negative exactly when the leg is lost. */
int round_spare(const Round *round);

/* How gray the picture should be: 0 with all the spare energy left, and 1 exactly when the leg is lost. */
float round_grayness(const Round *round);

RoundResult round_result(const Round *round);
