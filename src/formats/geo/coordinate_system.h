/* What a map's x and y mean, in enough detail to measure its size on the ground. Nothing is reprojected. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum {
    SYSTEM_NOT_GIVEN,
    SYSTEM_GEOGRAPHIC,
    SYSTEM_FLAT, /* a local grid, or a projection that is only used where its scale is 1 */
    SYSTEM_TRANSVERSE_MERCATOR,
    SYSTEM_MERCATOR,
    SYSTEM_WEB_MERCATOR,
    SYSTEM_EQUIRECTANGULAR,
    SYSTEM_CYLINDRICAL_EQUAL_AREA,
    SYSTEM_STEREOGRAPHIC,
    SYSTEM_POLAR_STEREOGRAPHIC,
    SYSTEM_AZIMUTHAL_EQUAL_AREA,
    SYSTEM_CONFORMAL_CONIC,
    SYSTEM_EQUAL_AREA_CONIC,
    SYSTEM_UNKNOWN_SCALE, /* a projection whose scale factor is not implemented */
} SystemKind;

/* In the order of the EPSG table's columns. */
typedef enum {
    PARAMETER_LATITUDE, /* this and the next three are angles, in radians */
    PARAMETER_LONGITUDE,
    PARAMETER_FIRST_PARALLEL,
    PARAMETER_SECOND_PARALLEL,
    PARAMETER_SCALE,
    PARAMETER_EASTING, /* this and the next are in metres */
    PARAMETER_NORTHING,
    PARAMETER_COUNT
} ProjectionParameter;

typedef struct {
    SystemKind kind;
    int code;           /* EPSG's, or 0 */
    char name[64];      /* of a local grid: the only thing that tells two of them apart */
    double unit;        /* of x and y: in radians if it is geographic, and otherwise in metres */
    double height_unit; /* in metres; 0 if it is not given */
    double radius, flattening;
    double parameters[PARAMETER_COUNT]; /* NaN where not given */
} CoordinateSystem;

#define RADIANS_PER_DEGREE (3.14159265358979323846 / 180)

/* WGS 84 and metres, with no projection. Parsers start from this. */
CoordinateSystem coordinate_system_default(void);

/* Looks up a projection's name, as EPSG, GDAL or ESRI spell it. */
SystemKind system_kind_named(const char *method);

/* Whether `name` contains `part`, ignoring case and punctuation. `part` is lower-case letters and digits. */
bool name_contains(const char *name, const char *part);

/* The ground distance in metres of a small `step` in x and y at `place`. NaN off the globe. */
double coordinate_system_distance(const CoordinateSystem *given, const double place[2], const double step[2]);

/* True only if the same x and y are known to be different places in the two. */
bool coordinate_systems_differ(const CoordinateSystem *first, const CoordinateSystem *second);

/* Picks the unit that a parameter is given in: an angle's, a length's, or 1 for the scale factor. */
static inline double parameter_unit(int parameter, double angle_unit, double length_unit)
{
    return parameter < PARAMETER_SCALE ? angle_unit : parameter > PARAMETER_SCALE ? length_unit : 1;
}

/* For units and radii from a file, which may be 0, negative or NaN. */
static inline double positive_or(double value, double otherwise)
{
    return isnormal(value) && value > 0 ? value : otherwise;
}

/* Parses well-known text of version 1, 2 or ESRI's. What it omits keeps its default. */
CoordinateSystem wkt_parse(const char *wkt);

/* Turns ArcInfo's lines ("Projection UTM", "Zone 32"...) into WKT or "EPSG:CODE". False for other text. */
bool wkt_from_arcinfo(char *out, size_t size, const char *text);
