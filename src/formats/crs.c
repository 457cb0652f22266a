#include "formats/crs.h"

#include "base/memory.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    KEY_MODEL = 1024,
    KEY_RASTER = 1025,
    KEY_GEOGRAPHIC = 2048,
    KEY_PROJECTED = 3072,
    KEY_PROJECTED_CITATION = 3073,
    KEY_PROJECTED_UNIT = 3076,
    KEY_VERTICAL = 4096,
    KEY_VERTICAL_UNIT = 4099,
};
enum { MODEL_PROJECTED = 1, MODEL_GEOGRAPHIC = 2, RASTER_AREA = 1, RASTER_POINT = 2, USER_DEFINED = 32767 };
enum { UNIT_FOOT = 9002, UNIT_SURVEY_FOOT = 9003, TAG_OF_TEXT = 34737, KEY_LENGTH = 4 };

/* How ArcGIS, and GDAL after it, keep well-known text among the keys. */
#define WKT_LABEL "ESRI PE String = "

/* After a header of the same length, each key is four numbers: id, where its value is, count, value. */
static int key_value(const Georeference *place, int id)
{
    for (int i = KEY_LENGTH; i + KEY_LENGTH <= place->key_count; i += KEY_LENGTH)
        if (place->keys[i] == id && place->keys[i + 1] == 0)
            return place->keys[i + 3];
    return 0;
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

static bool is_geographic(const char *wkt)
{
    return strstr(wkt, "GEOG") && !strstr(wkt, "PROJC");
}

/* GeoTIFF 1.1 gives the code of the vertical system alone. These are all of EPSG's that are in feet. */
static int unit_of_vertical_code(int code)
{
    static const int feet[] = {5614, 5754, 6130, 6131, 6132, 8050, 8051, 8228, 8897};
    static const int survey_feet[] = {5702, 6358, 6359, 6360, 8052, 8053};
    for (int i = 0; i < COUNT_OF(feet); i++)
        if (feet[i] == code)
            return UNIT_FOOT;
    for (int i = 0; i < COUNT_OF(survey_feet); i++)
        if (survey_feet[i] == code)
            return UNIT_SURVEY_FOOT;
    return 0;
}

/* In metres, or 0. It looks like UNIT["foot", 0.3048]. */
static double first_unit_in(const char *wkt)
{
    const char *unit = strstr(wkt, "UNIT[");
    const char *factor = unit ? strchr(unit, ',') : NULL;
    return factor ? strtod(factor + 1, NULL) : 0;
}

static int unit_of_vertical_text(const char *wkt)
{
    const char *vertical = strstr(wkt, "VERT");
    const double metres = vertical ? first_unit_in(vertical) : 0, slack = 1e-7;
    if (fabs(metres - unit_in_metres("ft")) < slack)
        return UNIT_FOOT;
    return fabs(metres - unit_in_metres("ftUS")) < slack ? UNIT_SURVEY_FOOT : 0;
}

static const char *wkt_in_keys(const Georeference *place)
{
    const char *label = strstr(place->text, WKT_LABEL);
    return label ? label + strlen(WKT_LABEL) : "";
}

void crs_read_keys(Georeference *place)
{
    place->in_degrees = key_value(place, KEY_MODEL) == MODEL_GEOGRAPHIC || is_geographic(wkt_in_keys(place));
    place->point_cells = key_value(place, KEY_RASTER) == RASTER_POINT;
    int unit = key_value(place, KEY_VERTICAL_UNIT);
    if (!unit)
        unit = unit_of_vertical_code(key_value(place, KEY_VERTICAL));
    if (!unit)
        unit = unit_of_vertical_text(wkt_in_keys(place));
    if (unit == UNIT_FOOT || unit == UNIT_SURVEY_FOOT)
        snprintf(place->unit, sizeof place->unit, unit == UNIT_FOOT ? "ft" : "US survey foot");
}

double crs_metres_per_unit(const Georeference *place)
{
    const int unit = key_value(place, KEY_PROJECTED_UNIT);
    if (unit == UNIT_FOOT || unit == UNIT_SURVEY_FOOT)
        return unit_in_metres(unit == UNIT_FOOT ? "ft" : "ftUS");
    /* In well-known text, it is the first unit after the projection's name. */
    const char *projection = strstr(wkt_in_keys(place), "PROJECTION[");
    const double metres = projection ? first_unit_in(projection) : 0;
    return isnormal(metres) && metres > 0 ? metres : 1;
}

bool crs_is_web_mercator(const Georeference *place)
{
    enum { WEB_MERCATOR = 3857 };
    return key_value(place, KEY_PROJECTED) == WEB_MERCATOR;
}

bool crs_differ(const Georeference *a, const Georeference *b)
{
    const int first = key_value(a, KEY_PROJECTED), second = key_value(b, KEY_PROJECTED);
    return a->in_degrees != b->in_degrees || (is_code(first) && is_code(second) && first != second);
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
    enum { FIRST_GEOGRAPHIC = 4000, LAST_GEOGRAPHIC = 4999 };
    char *end;
    const long code = strtol(codes, &end, 10), vertical = *end == '+' ? strtol(end + 1, NULL, 10) : 0;
    if (!is_code(code))
        return false;
    const bool geographic = code >= FIRST_GEOGRAPHIC && code <= LAST_GEOGRAPHIC;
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
    add_key(place, KEY_PROJECTED_CITATION, TAG_OF_TEXT, strlen(place->text), 0);
    return true;
}

bool crs_set_text(Georeference *place, const char *text)
{
    static const char prefix[] = "EPSG:";
    text += strspn(text, " \t\r\n");
    const bool has_code = strncmp(text, prefix, strlen(prefix)) == 0;
    if (!(has_code ? set_codes(place, text + strlen(prefix)) : set_wkt(place, text)))
        return false;
    crs_read_keys(place);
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
