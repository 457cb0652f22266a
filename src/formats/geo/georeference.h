/* Where on Earth a map lies: its transform, coordinate system and height unit. Plain data in GeoTIFF's terms,
 * whatever the file's format. */
#pragma once

#include "base/types.h"
#include "formats/geo/coordinate_system.h"

#include <stdint.h>

/* The sscanf pattern for a unit's name: only characters that are safe to print and to write as XML. */
#define UNIT_PATTERN "%31[a-zA-Z0-9 _-]"

enum { MAX_CONTROL_POINTS = 256 };

/* Ties a grid position, in cells from the first corner, to a point on the ground. */
typedef struct {
    double column, row, x, y, z;
} ControlPoint;

/* {0} means that the map has no location. */
typedef struct {
    bool placed;
    double origin[2]; /* x and y of the first cell's outer corner, or of its centre if `point_cells` */
    double across[2]; /* what one column adds to x and y */
    double down[2];   /* what one row adds */
    bool point_cells; /* heights are measured at points, and do not stand for areas */
    bool in_degrees;  /* otherwise x and y are in the projection's own unit */
    bool degrees_are_inferred; /* guessed from the coordinates, or read from ArcInfo's old .prj */

    /* Some maps have these in place of the transform above. The count is -1 if there were too many to
     * keep. */
    int control_point_count;
    ControlPoint control_points[MAX_CONTROL_POINTS];

    /* The coordinate system, as the contents of GeoTIFF's three key tags. The crs_ functions read it. */
    int key_count, number_count;
    uint16_t keys[256];
    double numbers[64];
    char text[4096];

    /* A height in `unit` is sample * scale + offset. "" and 0 mean not given. Reading a map applies scale and
     * offset, and resets them to 0. */
    char unit[32];
    double scale, offset;
} Georeference;

/* Update the transform after the map's rows or columns are reversed. */
void georeference_flip_rows(Georeference *place, int height);
void georeference_flip_columns(Georeference *place, int width);

/* GDAL's geotransform: x of the first cell's corner, its step per column and its step per row, then the same
 * for y. Setting one whose cells have no area clears `placed`. */
void georeference_set_transform(Georeference *place, const double transform[6]);
void georeference_get_transform(const Georeference *place, double transform[6]);

/* Whether it has a transform or control points. */
bool georeference_is_given(const Georeference *place);

/* From a grid position, in cells from the first corner, to x and y; and back. */
void georeference_place_of(const Georeference *place, double column, double row, double out[2]);
void georeference_cell_of(const Georeference *place, const double point[2], double out[2]);

/* In a map's own coordinates. In degrees, `west` may be the greater, for an area across 180. */
typedef struct {
    double west, south, east, north;
} MapArea;

/* The least area that holds a map of that size. */
MapArea georeference_extent(const Georeference *place, Size size);

/* The cells whose centres are in the area, or on its edge; perhaps none. `reaches_past` tells whether the
 * area goes more than a cell beyond the map. */
CellRect georeference_cells_in(const Georeference *place, Size size, MapArea area, bool *reaches_past);

/* A copy of `place`, shifted by a multiple of 360 degrees of longitude to lie nearest the other map. */
Georeference georeference_beside(const Georeference *place, Size size, const Georeference *other,
                                 Size other_size);

/* Metres in one unit of height, as in "ft" or "decimetre". 0 for a name that is no length. */
double unit_in_metres(const char *unit);
/* The reverse; "" for a length that has no name. */
const char *unit_name(double metres);

/* The TIFF tags that hold `keys`, `numbers` and `text`. A key uses the last two to say where its value is. */
enum { GEOTIFF_TAG_KEYS = 34735, GEOTIFF_TAG_NUMBERS = 34736, GEOTIFF_TAG_TEXT = 34737 };

/* Derives `in_degrees`, `point_cells` and `unit` from the keys. */
void crs_read_keys(Georeference *place);

/* Replaces the keys from WKT, ArcInfo's .prj text, or a code such as "EPSG:4326". False for other text. */
bool crs_set_text(Georeference *place, const char *text);

/* The reverse. Gives "" and false if the keys define a custom system, which has no code. */
bool crs_get_text(const Georeference *place, char *text, size_t size);

CoordinateSystem crs_system(const Georeference *place);

bool crs_is_given(const Georeference *place);    /* whether the keys name any system */
bool crs_is_vertical(const Georeference *place); /* whether they name one for heights */
bool crs_states_unit(const Georeference *place); /* whether the height unit has its own key */

/* True only if the two systems are known to differ. */
bool crs_differ(const Georeference *a, const Georeference *b);
