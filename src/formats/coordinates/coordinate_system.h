/* What a map's x and y mean, as far as that decides how large it is on the ground. Nothing is reprojected. */
#pragma once

#include <stdbool.h>

typedef enum {
    SYSTEM_NOT_GIVEN,
    SYSTEM_GEOGRAPHIC,
    SYSTEM_FLAT, /* a site's own grid, or a projection that is only used where it is true to scale */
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
    SYSTEM_UNMEASURED, /* a projection whose scale we cannot work out */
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
    char name[64];      /* of a site's own grid, which nothing else tells from another */
    double unit;        /* of x and y: in radians if it is geographic, and otherwise in metres */
    double height_unit; /* in metres; 0 if it is not given */
    double radius, flattening;
    double parameters[PARAMETER_COUNT]; /* NaN where not given */
} CoordinateSystem;

#define RADIANS_A_DEGREE (3.14159265358979323846 / 180)

/* Metres on the Earth, with nothing else given. Readers start from this. */
CoordinateSystem coordinate_system_default(void);

/* By a projection's name, as EPSG, GDAL or ESRI spell it. */
SystemKind system_kind_named(const char *method);

/* Whether `name` holds `part`, which is in lower-case letters and digits, whatever its case and spacing. */
bool name_has_part(const char *name, const char *part);

/* The metres of ground that a small `step` of x and y covers, at `place`. NaN off the globe. */
double coordinate_system_distance(const CoordinateSystem *given, const double place[2], const double step[2]);

/* Whether the same x and y are known to be different places in the two. */
bool coordinate_systems_differ(const CoordinateSystem *first, const CoordinateSystem *second);
