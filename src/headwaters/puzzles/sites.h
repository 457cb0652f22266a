/* Where on a map each river puzzle lies. The sites are overlapping squares of several sizes, so that one is
 * near to any view. The numbers visit them all, far apart, and then begin again with new puzzles. */
#pragma once

#include "headwaters/puzzles/patch.h"
#include "headwaters/puzzles/puzzle.h"

/* The lowest number whose site is most like a view of `span` cells round `middle`. */
int puzzle_at(const Heightmap *map, Cell middle, int span);

/* The next number with the same site. */
int puzzle_variation(const Heightmap *map, int number);

/* A site is cut at several scales, since one valley or island may be only a part of it. */
enum { SITE_CUTS = 3 };

typedef struct {
    LandPatch patch;
    MapSquare square;
    int strayed; /* about how many tenths of the view lie between its middle and the site's */
} SiteCut;

/* Each cut is `side` cells across. One that would be out at sea moves to the nearest land. */
void site_cut(SiteCut cuts[SITE_CUTS], const Terrain *terrain, int number, int side);
