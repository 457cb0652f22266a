/* Awkward maps for the tests of water, and a measure of hollows. */
#pragma once

#include "support/lands.h"

/* Any size from 1x1 up, rough or in a few flat steps, often with missing cells; by turns, very thin. */
Heightmap random_ground(uint64_t seed);

/* The share of the cells above `sea` that lie under the spill level of a hollow. */
double hollow_share(const Heightmap *map, float sea);

/* A ParallelFor that works from the last index to the first. */
void backwards_for(int count, void (*body)(void *data, int index), void *data);
