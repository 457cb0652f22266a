/* Where on Earth a map lies. Plain data, in GeoTIFF's terms, whatever format it came from. */
#pragma once

#include "terrain/heightmap.h"

#include <stdbool.h>
#include <stdint.h>

enum { MAX_CONTROL_POINTS = 256 };

/* Ties a place in the grid, in cells from its first corner, to one on the ground. */
typedef struct {
    double column, row, x, y, z;
} ControlPoint;

/* Starts as {0}, which is nowhere. */
typedef struct {
    bool placed;
    double origin[2]; /* x and y of the first cell's outer corner, or of its centre if `point_cells` */
    double across[2]; /* what one column adds to x and y */
    double down[2];   /* what one row adds */
    bool point_cells; /* heights are measured at points, and do not stand for areas */
    bool in_degrees;  /* otherwise x and y are in the projection's own unit */

    /* What some maps have in place of the above. The count is -1 if there were too many to keep. */
    int control_point_count;
    ControlPoint control_points[MAX_CONTROL_POINTS];

    /* The coordinate system: the contents of GeoTIFF's three key tags, carried along unread. */
    int key_count, number_count;
    uint16_t keys[256];
    double numbers[64];
    char text[2048];

    /* A height in `unit` is sample * scale + offset. "" and 0 stand for not given. */
    char unit[32];
    double scale, offset;
} Georeference;

/* Makes it describe the same ground after the map's `height` rows are put in reverse order. */
void georeference_flip_rows(Georeference *place, int height);

/* Tells the map how large its cells are on the ground, and its unit of height. */
void georeference_measure(const Georeference *place, Heightmap *map);
