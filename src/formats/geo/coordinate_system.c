/* Scale factors of map projections, from Snyder's "Map Projections: A Working Manual". All but Mercator's
 * assume a sphere, which is right to about 0.3%. */
#include "formats/geo/coordinate_system.h"

#include "base/maths.h"
#include "base/memory.h"

#include <ctype.h>
#include <string.h>

static const double QUARTER_TURN = 90 * RADIANS_PER_DEGREE;
static const double MIN_COSINE = 1e-4; /* gives the cells at a pole some width */

CoordinateSystem coordinate_system_default(void)
{
    CoordinateSystem system = {.unit = 1, .radius = 6378137, .flattening = 1 / 298.257223563};
    for (int i = 0; i < PARAMETER_COUNT; i++)
        system.parameters[i] = NAN;
    return system;
}

bool name_contains(const char *name, const char *part)
{
    char plain[128];
    size_t length = 0;
    for (; *name && length < sizeof plain - 1; name++)
        if (isalnum((unsigned char)*name))
            plain[length++] = (char)tolower((unsigned char)*name);
    plain[length] = '\0';
    return strstr(plain, part);
}

SystemKind system_kind_named(const char *method)
{
    /* The first match wins. */
    static const struct {
        SystemKind kind;
        const char *parts[14];
    } names[] = {
        {SYSTEM_FLAT,
         {"obliquemercator", "hotine", "laborde", "rectifiedskew", "zoned", "cassini", "krovak", "polyconic",
          "newzealand", "urban", "local", "guam", "tunisia"}},
        {SYSTEM_TRANSVERSE_MERCATOR, {"transversemercator", "gausskruger"}},
        {SYSTEM_WEB_MERCATOR, {"pseudomercator", "mercatorauxiliarysphere"}},
        {SYSTEM_MERCATOR, {"mercator"}},
        {SYSTEM_EQUIRECTANGULAR, {"equirectangular", "equidistantcylindrical", "platecarree"}},
        {SYSTEM_CYLINDRICAL_EQUAL_AREA, {"cylindricalequalarea", "behrmann"}},
        {SYSTEM_POLAR_STEREOGRAPHIC, {"polarstereographic", "northpole", "southpole"}},
        {SYSTEM_UNKNOWN_SCALE, {"gall"}},
        {SYSTEM_STEREOGRAPHIC, {"stereographic"}},
        {SYSTEM_AZIMUTHAL_EQUAL_AREA, {"azimuthalequalarea"}},
        {SYSTEM_CONFORMAL_CONIC, {"lambertconic", "lambertconformal"}},
        {SYSTEM_EQUAL_AREA_CONIC, {"albers"}},
    };
    for (int i = 0; i < COUNT_OF(names); i++)
        for (const char *const *part = names[i].parts; *part; part++)
            if (name_contains(method, *part))
                return names[i].kind;
    return SYSTEM_UNKNOWN_SCALE;
}

static double given_or(double value, double otherwise)
{
    return isnan(value) ? otherwise : value;
}

static double eccentricity_squared(const CoordinateSystem *system)
{
    return system->kind == SYSTEM_WEB_MERCATOR ? 0 : system->flattening * (2 - system->flattening);
}

/* The radius of the parallel at `latitude`, as a fraction of the equator's. */
static double parallel_radius(const CoordinateSystem *system, double latitude)
{
    return fmax(cos(latitude), MIN_COSINE) / sqrt(1 - eccentricity_squared(system) * pow(sin(latitude), 2));
}

/* Programs describe one projection with different parameters. This fills in all of them, in one canonical
 * form. */
static CoordinateSystem normalised(const CoordinateSystem *given)
{
    CoordinateSystem system = *given;
    double *value = system.parameters;
    const double latitude = given_or(value[PARAMETER_LATITUDE], 0);
    const double parallel = given_or(value[PARAMETER_FIRST_PARALLEL], latitude);
    const double other_parallel = given_or(value[PARAMETER_SECOND_PARALLEL], parallel);
    value[PARAMETER_FIRST_PARALLEL] = value[PARAMETER_SECOND_PARALLEL] = 0;
    for (int i = 0; i < PARAMETER_COUNT; i++)
        value[i] = given_or(value[i], i == PARAMETER_SCALE);
    if (system.kind == SYSTEM_STEREOGRAPHIC && fabs(latitude) > QUARTER_TURN - 1e-6)
        system.kind = SYSTEM_POLAR_STEREOGRAPHIC;

    switch (system.kind) {
    case SYSTEM_MERCATOR:
    case SYSTEM_WEB_MERCATOR:
    case SYSTEM_CYLINDRICAL_EQUAL_AREA:
        value[PARAMETER_SCALE] *= parallel_radius(&system, parallel);
        value[PARAMETER_LATITUDE] = 0;
        break;
    case SYSTEM_EQUIRECTANGULAR:
        value[PARAMETER_SCALE] = cos(given_or(given->parameters[PARAMETER_FIRST_PARALLEL], 0));
        break;
    case SYSTEM_POLAR_STEREOGRAPHIC:
        value[PARAMETER_SCALE] *= (1 + sin(fabs(parallel))) / 2;
        value[PARAMETER_LATITUDE] = copysign(QUARTER_TURN, parallel);
        break;
    case SYSTEM_CONFORMAL_CONIC:
    case SYSTEM_EQUAL_AREA_CONIC:
        value[PARAMETER_FIRST_PARALLEL] = fmin(parallel, other_parallel);
        value[PARAMETER_SECOND_PARALLEL] = fmax(parallel, other_parallel);
        break;
    default:
        break;
    }
    return system;
}

/* A projection's scale factors at one point, along and across a principal axis. */
typedef struct {
    double axis[2]; /* of any length */
    double along, across;
} Distortion;

static Distortion uniform_distortion(double factor)
{
    return (Distortion){{0, 1}, factor, factor};
}

/* In the functions below, x and y are measured from the projection's origin, in radii of the globe. */

static Distortion mercator_distortion(const CoordinateSystem *system, double y)
{
    const double scale = system->parameters[PARAMETER_SCALE], e = sqrt(eccentricity_squared(system));
    double latitude = 0;
    for (int i = 0; i < 4; i++)
        latitude = atan(sinh(y / scale + e * atanh(e * sin(latitude))));
    return uniform_distortion(scale / parallel_radius(system, latitude));
}

static Distortion conformal_conic_distortion(const double *parameters, double x, double y)
{
    const double first = parameters[PARAMETER_FIRST_PARALLEL], second = parameters[PARAMETER_SECOND_PARALLEL];
    const double first_isometric = asinh(tan(first));
    const double cone = second - first < 1e-9
                            ? sin(first)
                            : log(cos(first) / cos(second)) / (asinh(tan(second)) - first_isometric);
    const double to_first = parameters[PARAMETER_SCALE] * cos(first) / cone; /* from the cone's apex */
    const double to_origin =
        to_first * exp(cone * (first_isometric - asinh(tan(parameters[PARAMETER_LATITUDE]))));
    const double to_here = hypot(x, to_origin - y);
    const double isometric = first_isometric - log(to_here / fabs(to_first)) / cone;
    return uniform_distortion(fabs(cone) * to_here * cosh(isometric));
}

static Distortion equal_area_conic_distortion(const double *parameters, double x, double y)
{
    const double first = parameters[PARAMETER_FIRST_PARALLEL];
    const double cone = (sin(first) + sin(parameters[PARAMETER_SECOND_PARALLEL])) / 2;
    const double constant = pow(cos(first), 2) + 2 * cone * sin(first);
    const double to_origin = sqrt(constant - 2 * cone * sin(parameters[PARAMETER_LATITUDE])) / cone;
    const double parallel = fabs(cone) * hypot(x, to_origin - y);
    const double across = parallel / cos(asin((constant - parallel * parallel) / (2 * cone)));
    return (Distortion){{x, y - to_origin}, 1 / across, across};
}

static Distortion distortion_at(const CoordinateSystem *system, double x, double y)
{
    const double *parameters = system->parameters, scale = parameters[PARAMETER_SCALE];
    switch (system->kind) {
    case SYSTEM_TRANSVERSE_MERCATOR:
        return uniform_distortion(scale * cosh(x / scale));
    case SYSTEM_MERCATOR:
    case SYSTEM_WEB_MERCATOR:
        return mercator_distortion(system, y);
    case SYSTEM_EQUIRECTANGULAR:
        return (Distortion){{0, 1}, 1, scale / fmax(cos(parameters[PARAMETER_LATITUDE] + y), MIN_COSINE)};
    case SYSTEM_CYLINDRICAL_EQUAL_AREA: {
        const double across = scale / fmax(cos(asin(y * scale)), MIN_COSINE);
        return (Distortion){{0, 1}, 1 / across, across};
    }
    case SYSTEM_STEREOGRAPHIC:
    case SYSTEM_POLAR_STEREOGRAPHIC:
        return uniform_distortion(scale + (x * x + y * y) / (4 * scale));
    case SYSTEM_AZIMUTHAL_EQUAL_AREA: {
        const double along = sqrt(1 - (x * x + y * y) / 4);
        return (Distortion){{x, y}, along, 1 / along};
    }
    case SYSTEM_CONFORMAL_CONIC:
        return conformal_conic_distortion(parameters, x, y);
    case SYSTEM_EQUAL_AREA_CONIC:
        return equal_area_conic_distortion(parameters, x, y);
    default:
        return uniform_distortion(1);
    }
}

static double geographic_distance(const CoordinateSystem *system, double latitude, const double step[2])
{
    if (fabs(latitude) > QUARTER_TURN * 1.01)
        return NAN;
    const double squared = eccentricity_squared(system);
    const double meridian = (1 - squared) / pow(1 - squared * pow(sin(latitude), 2), 1.5);
    return system->radius * system->unit *
           hypot(step[0] * parallel_radius(system, latitude), step[1] * meridian);
}

double coordinate_system_distance(const CoordinateSystem *given, const double place[2], const double step[2])
{
    if (given->kind == SYSTEM_GEOGRAPHIC)
        return geographic_distance(given, place[1] * given->unit, step);
    const CoordinateSystem system = normalised(given);
    const Distortion distortion = distortion_at(
        &system, (place[0] * system.unit - system.parameters[PARAMETER_EASTING]) / system.radius,
        (place[1] * system.unit - system.parameters[PARAMETER_NORTHING]) / system.radius);
    if (distortion.along == distortion.across)
        return system.unit * hypot(step[0], step[1]) / distortion.along;
    const double *axis = distortion.axis;
    return system.unit / hypot(axis[0], axis[1]) *
           hypot((step[0] * axis[0] + step[1] * axis[1]) / distortion.along,
                 (step[0] * axis[1] - step[1] * axis[0]) / distortion.across);
}

static bool parameters_differ(const CoordinateSystem *a, const CoordinateSystem *b)
{
    /* Enough for the rounding of the table and of .prj files. */
    static const double tolerance[PARAMETER_COUNT] = {2e-5, 2e-5, 2e-5, 2e-5, 1e-3, 1, 1};
    for (int i = 0; i < PARAMETER_COUNT; i++)
        if (fabs(a->parameters[i] - b->parameters[i]) > tolerance[i])
            return true;
    return false;
}

bool coordinate_systems_differ(const CoordinateSystem *first, const CoordinateSystem *second)
{
    const CoordinateSystem a = normalised(first), b = normalised(second);
    if (a.kind == SYSTEM_NOT_GIVEN || b.kind == SYSTEM_NOT_GIVEN)
        return false;
    if (a.code && a.code == b.code)
        return false;
    if (a.kind != b.kind || fabs(a.unit / b.unit - 1) > 1e-7 || fabs(a.radius / b.radius - 1) > 0.01)
        return true;
    if (a.kind == SYSTEM_GEOGRAPHIC)
        return false;
    const bool only_codes_differ = a.kind == SYSTEM_UNKNOWN_SCALE && a.code && b.code;
    return only_codes_differ || strcmp(a.name, b.name) != 0 || parameters_differ(&a, &b);
}
