/* Draws an island for a daily puzzle: terraces that step down towards the camera, two or three watercourses a
 * wall apart, and the day's springs, wells and mill. */
#pragma once

#include "headwaters/daily/maker/flavours.h"
#include "headwaters/daily/maker/plot.h"

/* The plot has no wants yet. Most tries fail, and quickly. */
bool valley_draw(Plot *plot, const Flavour *flavour, Random *random);

/* Makes one small change to an island that has no wants yet. Returns false if that spoils it. */
bool valley_vary(Plot *plot, Random *random);

/* Turns a few more cells to rock, from the shore inwards, sparing the walls between courses. */
void valley_add_crag(Plot *plot, Random *random);
