/* Where a round's beacons stand. The map and the round's number fix all of it. */
#pragma once

#include "game/modes/beacons/route.h"

enum { LEGS = 5 };

typedef struct {
    Cell beacons[LEGS + 1]; /* the first is the start; leg n runs from beacon n to n + 1 */
    int pars[LEGS];         /* the cost of each leg's cheapest way */
} Course;

Course course_plan(const Footing *ground, int number);

/* Of the beacons and pars. Scores are stored under it, so it may never change. */
uint64_t course_hash(const Course *course);

int course_par(const Course *course);
int course_energy(const Course *course, int leg);
