/* Where on Earth a map lies. Plain data, in GeoTIFF's terms, whatever format it came from. */
#pragma once

#include "base/geometry.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* For sscanf: as much of a unit's name as is safe to print, and to write back as XML. */
#define UNIT_PATTERN "%31[a-zA-Z0-9 _-]"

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
    bool degrees_are_inferred; /* from the numbers, or from ArcInfo's old .prj */

    /* What some maps have in place of the above. The count is -1 if there were too many to keep. */
    int control_point_count;
    ControlPoint control_points[MAX_CONTROL_POINTS];

    /* The coordinate system: the contents of GeoTIFF's three key tags, carried along. See crs.h. */
    int key_count, number_count;
    uint16_t keys[256];
    double numbers[64];
    char text[4096];

    /* A height in `unit` is sample * scale + offset. "" and 0 stand for not given. Reading a map applies
     * these two, and leaves them at 0. */
    char unit[32];
    double scale, offset;
} Georeference;

/* Makes it describe the same ground after the map's `height` rows are put in reverse order. */
void georeference_flip_rows(Georeference *place, int height);

void georeference_flip_columns(Georeference *place, int width);

/* Places it by GDAL's six numbers: x, its step across and its step down, then the same for y. They speak of
 * the first cell's corner. It is nowhere if they span no area. */
void georeference_set_transform(Georeference *place, const double transform[6]);
void georeference_get_transform(const Georeference *place, double transform[6]);

/* Whether it is tied to the ground in either way. */
bool georeference_is_given(const Georeference *place);

/* From a place in the grid, in cells from its first corner, to x and y; and back. */
void georeference_place_of(const Georeference *place, double column, double row, double out[2]);
void georeference_cell_of(const Georeference *place, const double point[2], double out[2]);

/* The same place, with its longitudes moved by whole turns to lie nearest the other map's. */
Georeference georeference_beside(const Georeference *place, Size size, const Georeference *other,
                                 Size other_size);

/* Metres in one unit of height, as in "ft" or "decimetre". 0 for a name that is no length. */
double unit_in_metres(const char *unit);
/* The reverse; "" for a length that has no name. */
const char *unit_name(double metres);
