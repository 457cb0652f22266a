/* A map's coordinate reference system (CRS), held as GeoTIFF keys and resolved through the EPSG table. */
#include "base/maths.h"
#include "base/memory.h"
#include "formats/geo/georeference.h"
#include "platform/embedded.h"

#include <stdio.h>
#include <string.h>

enum {
    KEY_MODEL = 1024,
    KEY_RASTER = 1025,
    KEY_GEOGRAPHIC = 2048,
    KEY_ANGLE_UNIT = 2054,
    KEY_ELLIPSOID = 2056,
    KEY_MAJOR_RADIUS = 2057,
    KEY_MINOR_RADIUS = 2058,
    KEY_INVERSE_FLATTENING = 2059,
    KEY_PROJECTED = 3072,
    KEY_PROJECTED_CITATION = 3073,
    KEY_PROJECTION = 3074,
    KEY_METHOD = 3075,
    KEY_PROJECTED_UNIT = 3076,
    KEY_PROJECTED_UNIT_SIZE = 3077,
    KEY_VERTICAL = 4096,
    KEY_VERTICAL_UNIT = 4099,
};
enum { MODEL_PROJECTED = 1, MODEL_GEOGRAPHIC = 2, RASTER_AREA = 1, RASTER_POINT = 2, USER_DEFINED = 32767 };
enum { KEY_LENGTH = 4 };

/* The prefix under which ArcGIS and GDAL store WKT in the keys. */
#define WKT_LABEL "ESRI PE String = "

/* Returns what follows a code on its line of the EPSG table, or NULL. scripts/make-epsg-table writes the
 * table, whose first lines describe its rows. */
static const char *epsg_row(char letter, int code)
{
    char start[16];
    const int length = snprintf(start, sizeof start, "\n%c%d ", letter, code);
    const char *row = code > 0 ? strstr(embedded_text("assets/epsg.txt"), start) : NULL;
    return row ? row + length : NULL;
}

static double next_number(const char **row)
{
    char *end;
    const double number = strtod(*row, &end);
    *row = end;
    return number;
}

/* In metres or radians; 0 for an unknown code. */
static double epsg_unit(int code)
{
    const char *row = epsg_row('U', code);
    return row ? next_number(&row) : 0;
}

static double epsg_vertical_unit(int code)
{
    const char *row = epsg_row('V', code);
    return row ? epsg_unit((int)next_number(&row)) : 0;
}

/* For an unknown code, the epsg_apply_ functions return false and change nothing. */
static bool epsg_apply_ellipsoid(CoordinateSystem *system, int code)
{
    const char *row = epsg_row('E', code);
    if (row) {
        system->radius = next_number(&row);
        system->flattening = next_number(&row);
    }
    return row;
}

static void apply_unit_and_ellipsoid(CoordinateSystem *system, const char **row)
{
    system->unit = epsg_unit((int)next_number(row));
    epsg_apply_ellipsoid(system, (int)next_number(row));
}

static bool epsg_apply_geographic(CoordinateSystem *system, int code)
{
    const char *row = epsg_row('G', code);
    if (!row)
        return false;
    system->kind = SYSTEM_GEOGRAPHIC;
    apply_unit_and_ellipsoid(system, &row);
    /* Degrees, minutes and seconds have no factor, and a raster gives them as decimal degrees. */
    if (system->unit == 0)
        system->unit = RADIANS_PER_DEGREE;
    return true;
}

static bool epsg_apply_projected(CoordinateSystem *system, int code)
{
    const char *row = epsg_row('P', code);
    if (!row)
        return false;
    apply_unit_and_ellipsoid(system, &row);
    const char *method = epsg_row('M', (int)next_number(&row));
    char name[128] = "";
    if (method)
        snprintf(name, sizeof name, "%.*s", (int)strcspn(method, "\n"), method);
    system->kind = system_kind_named(name);
    for (int i = 0; i < PARAMETER_COUNT; i++)
        system->parameters[i] = next_number(&row) * parameter_unit(i, RADIANS_PER_DEGREE, 1);
    return true;
}

/* After a header of the same length, each key is four numbers: id, where its value is, count, value. */
static int find_key(const Georeference *place, int id, int where)
{
    for (int i = KEY_LENGTH; i + KEY_LENGTH <= place->key_count; i += KEY_LENGTH)
        if (place->keys[i] == id && place->keys[i + 1] == where)
            return place->keys[i + 3];
    return -1;
}

/* 0 if there is no such key. */
static int key_value(const Georeference *place, int id)
{
    return max_int(find_key(place, id, 0), 0);
}

/* NaN if there is no such key. */
static double key_number(const Georeference *place, int id)
{
    const int index = find_key(place, id, GEOTIFF_TAG_NUMBERS);
    return index >= 0 && index < place->number_count ? place->numbers[index] : NAN;
}

static void add_key(Georeference *place, int id, int where, size_t count, int value)
{
    const uint16_t key[KEY_LENGTH] = {(uint16_t)id, (uint16_t)where, (uint16_t)count, (uint16_t)value};
    memcpy(place->keys + place->key_count, key, sizeof key);
    place->keys[KEY_LENGTH - 1] = (uint16_t)(place->key_count / KEY_LENGTH);
    place->key_count += KEY_LENGTH;
}

static bool is_code(long code)
{
    return code > 0 && code < USER_DEFINED;
}

static const char *wkt_in_keys(const Georeference *place)
{
    const char *label = strstr(place->text, WKT_LABEL);
    return label ? label + strlen(WKT_LABEL) : "";
}

static void apply_geographic_keys(CoordinateSystem *system, const Georeference *place)
{
    system->unit = RADIANS_PER_DEGREE;
    epsg_apply_geographic(system, key_value(place, KEY_GEOGRAPHIC));
    epsg_apply_ellipsoid(system, key_value(place, KEY_ELLIPSOID));
    system->unit = positive_or(epsg_unit(key_value(place, KEY_ANGLE_UNIT)), system->unit);
    const double radius = positive_or(key_number(place, KEY_MAJOR_RADIUS), 0);
    if (radius == 0)
        return;
    const double inverse = key_number(place, KEY_INVERSE_FLATTENING);
    system->radius = radius;
    system->flattening =
        inverse > 1 ? 1 / inverse : 1 - positive_or(key_number(place, KEY_MINOR_RADIUS), radius) / radius;
}

/* `method` is GeoTIFF's number for a projection. */
static SystemKind kind_of_method(int method)
{
    static const SystemKind kinds[] = {[1] = SYSTEM_TRANSVERSE_MERCATOR,
                                       [3] = SYSTEM_FLAT,
                                       [4] = SYSTEM_FLAT,
                                       [7] = SYSTEM_MERCATOR,
                                       [8] = SYSTEM_CONFORMAL_CONIC,
                                       [9] = SYSTEM_CONFORMAL_CONIC,
                                       [10] = SYSTEM_AZIMUTHAL_EQUAL_AREA,
                                       [11] = SYSTEM_EQUAL_AREA_CONIC,
                                       [14] = SYSTEM_STEREOGRAPHIC,
                                       [15] = SYSTEM_POLAR_STEREOGRAPHIC,
                                       [16] = SYSTEM_STEREOGRAPHIC,
                                       [17] = SYSTEM_EQUIRECTANGULAR,
                                       [18] = SYSTEM_FLAT,
                                       [22] = SYSTEM_FLAT,
                                       [26] = SYSTEM_FLAT,
                                       [27] = SYSTEM_TRANSVERSE_MERCATOR,
                                       [28] = SYSTEM_CYLINDRICAL_EQUAL_AREA};
    enum { HOTINE_FROM_CENTRE = 9815 };
    if (method == HOTINE_FROM_CENTRE)
        return SYSTEM_FLAT;
    return method < COUNT_OF(kinds) && kinds[method] ? kinds[method] : SYSTEM_UNKNOWN_SCALE;
}

static void apply_method_keys(CoordinateSystem *system, const Georeference *place)
{
    /* Each parameter has keys for the natural origin, the false origin and the centre. */
    static const int keys[PARAMETER_COUNT][4] = {
        {3081, 3085, 3089}, {3080, 3084, 3088, 3095}, {3078}, {3079}, {3092, 3093},
        {3082, 3086, 3090}, {3083, 3087, 3091}};
    system->kind = kind_of_method(key_value(place, KEY_METHOD));
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const double unit = parameter_unit(i, RADIANS_PER_DEGREE, system->unit);
        for (int k = 0; k < COUNT_OF(keys[i]) && keys[i][k] && isnan(system->parameters[i]); k++)
            system->parameters[i] = key_number(place, keys[i][k]) * unit;
    }
}

/* The keys give an EPSG code, or each part of the system, or a code with a different unit. */
static void apply_projected_keys(CoordinateSystem *system, const Georeference *place)
{
    enum { FIRST_UTM = 16001, LAST_UTM = 16160, UTM_ON_WGS_84 = 32601 - FIRST_UTM };
    const int projection = key_value(place, KEY_PROJECTION);
    const bool is_utm = projection >= FIRST_UTM && projection <= LAST_UTM;
    system->unit = 1;
    const bool is_listed = epsg_apply_projected(system, key_value(place, KEY_PROJECTED)) ||
                           (is_utm && epsg_apply_projected(system, projection + UTM_ON_WGS_84));
    const double own_unit = system->unit;
    system->unit = positive_or(epsg_unit(key_value(place, KEY_PROJECTED_UNIT)),
                               positive_or(key_number(place, KEY_PROJECTED_UNIT_SIZE), own_unit));
    if (is_code(key_value(place, KEY_PROJECTED)) && system->unit == own_unit)
        system->code = key_value(place, KEY_PROJECTED);
    if (is_listed)
        return;
    if (key_value(place, KEY_METHOD))
        apply_method_keys(system, place);
    else
        system->kind = system->code ? SYSTEM_UNKNOWN_SCALE : SYSTEM_FLAT;
}

CoordinateSystem crs_system(const Georeference *place)
{
    CoordinateSystem system = wkt_parse(wkt_in_keys(place));
    const int model = key_value(place, KEY_MODEL);
    const bool is_projected = key_value(place, KEY_PROJECTED) || key_value(place, KEY_PROJECTED_UNIT);
    if (system.kind == SYSTEM_NOT_GIVEN && (model == MODEL_GEOGRAPHIC || place->degrees_are_inferred)) {
        apply_geographic_keys(&system, place);
        system.kind = SYSTEM_GEOGRAPHIC;
    } else if (system.kind == SYSTEM_NOT_GIVEN && is_projected) {
        apply_geographic_keys(&system, place);
        apply_projected_keys(&system, place);
    }
    system.height_unit =
        positive_or(epsg_unit(key_value(place, KEY_VERTICAL_UNIT)),
                    positive_or(epsg_vertical_unit(key_value(place, KEY_VERTICAL)), system.height_unit));
    return system;
}

void crs_read_keys(Georeference *place)
{
    const CoordinateSystem system = crs_system(place);
    place->in_degrees = system.kind == SYSTEM_GEOGRAPHIC;
    place->point_cells = key_value(place, KEY_RASTER) == RASTER_POINT;
    if (system.height_unit != 1 && *unit_name(system.height_unit))
        snprintf(place->unit, sizeof place->unit, "%s", unit_name(system.height_unit));
}

bool crs_differ(const Georeference *a, const Georeference *b)
{
    const CoordinateSystem first = crs_system(a), second = crs_system(b);
    return coordinate_systems_differ(&first, &second);
}

bool crs_is_vertical(const Georeference *place)
{
    return key_value(place, KEY_VERTICAL) != 0 || key_value(place, KEY_VERTICAL_UNIT) != 0;
}

bool crs_states_unit(const Georeference *place)
{
    return key_value(place, KEY_VERTICAL_UNIT) != 0;
}

bool crs_is_given(const Georeference *place)
{
    return key_value(place, KEY_MODEL) != 0;
}

static void start_keys(Georeference *place, int model)
{
    place->key_count = place->number_count = 0;
    place->text[0] = '\0';
    add_key(place, 1, 1, 0, 0); /* the header: the versions, and the count */
    add_key(place, KEY_MODEL, 0, 1, model);
    add_key(place, KEY_RASTER, 0, 1, place->point_cells ? RASTER_POINT : RASTER_AREA);
}

static bool set_codes(Georeference *place, const char *codes)
{
    char *end;
    const long code = strtol(codes, &end, 10), vertical = *end == '+' ? strtol(end + 1, NULL, 10) : 0;
    if (!is_code(code))
        return false;
    const bool geographic = epsg_apply_geographic(&(CoordinateSystem){0}, (int)code);
    start_keys(place, geographic ? MODEL_GEOGRAPHIC : MODEL_PROJECTED);
    add_key(place, geographic ? KEY_GEOGRAPHIC : KEY_PROJECTED, 0, 1, (int)code);
    if (is_code(vertical))
        add_key(place, KEY_VERTICAL, 0, 1, (int)vertical);
    return true;
}

static bool set_wkt(Georeference *place, const char *wkt)
{
    const size_t keyword = strspn(wkt, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    if (keyword == 0 || wkt[keyword] != '[')
        return false;
    char line[sizeof place->text - sizeof WKT_LABEL - 1];
    size_t length = 0;
    for (; *wkt && length < sizeof line - 1; wkt++) {
        if (*wkt == '\r' || *wkt == '\n')
            wkt += strspn(wkt, "\r\n\t ") - 1;
        else if (*wkt != '|') /* which ends a key's text */
            line[length++] = *wkt;
    }
    if (*wkt)
        return false;
    start_keys(place, USER_DEFINED);
    snprintf(place->text, sizeof place->text, WKT_LABEL "%.*s|", (int)length, line);
    add_key(place, KEY_PROJECTED_CITATION, GEOTIFF_TAG_TEXT, strlen(place->text), 0);
    return true;
}

bool crs_set_text(Georeference *place, const char *text)
{
    static const char prefix[] = "EPSG:";
    text += strspn(text, " \t\r\n");
    char translated[512];
    const bool is_arcinfo = wkt_from_arcinfo(translated, sizeof translated, text);
    text = is_arcinfo ? translated : text;
    const bool has_code = strncmp(text, prefix, strlen(prefix)) == 0;
    if (!(has_code ? set_codes(place, text + strlen(prefix)) : set_wkt(place, text)))
        return false;
    crs_read_keys(place);
    place->degrees_are_inferred = is_arcinfo && place->in_degrees;
    return true;
}

bool crs_get_text(const Georeference *place, char *text, size_t size)
{
    const char *wkt = wkt_in_keys(place);
    const int code = key_value(place, place->in_degrees ? KEY_GEOGRAPHIC : KEY_PROJECTED);
    const int vertical = key_value(place, KEY_VERTICAL);
    if (*wkt || !is_code(code))
        snprintf(text, size, "%.*s", (int)strcspn(wkt, "|"), wkt);
    else if (is_code(vertical))
        snprintf(text, size, "EPSG:%d+%d", code, vertical);
    else
        snprintf(text, size, "EPSG:%d", code);
    return *text;
}
