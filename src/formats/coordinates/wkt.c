#include "formats/coordinates/wkt.h"

#include "base/memory.h"

#include <SDL_stdinc.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { DEEPEST = 12 };

/* KEYWORD["name", number, number, CHILD[...], ...] */
typedef struct {
    char keyword[24], name[96];
    double numbers[2];
    int number_count;
    double unit; /* of the first child, or axis, that gives one; or 0 */
} Node;

typedef struct {
    CoordinateSystem system;
    Node open[DEEPEST];
    int depth;
    bool has_ellipsoid, is_finished;
    double base_angle_unit;
    double parameter_units[PARAMETER_COUNT];
} WktReader;

static bool starts_with(const Node *node, const char *start)
{
    return SDL_strncasecmp(node->keyword, start, strlen(start)) == 0;
}

static void take_parameter(WktReader *reader, const Node *node)
{
    /* The first that fits is taken. */
    static const struct {
        const char *part;
        ProjectionParameter parameter;
    } names[] = {
        {"scalefactor", PARAMETER_SCALE},
        {"parallel2", PARAMETER_SECOND_PARALLEL},
        {"2ndstandard", PARAMETER_SECOND_PARALLEL},
        {"parallel", PARAMETER_FIRST_PARALLEL},
        {"easting", PARAMETER_EASTING},
        {"northing", PARAMETER_NORTHING},
        {"longitudeof", PARAMETER_LONGITUDE},
        {"centralmeridian", PARAMETER_LONGITUDE},
        {"latitudeof", PARAMETER_LATITUDE},
    };
    for (int i = 0; i < COUNT_OF(names) && node->number_count > 0; i++) {
        if (!name_has_part(node->name, names[i].part))
            continue;
        if (isnan(reader->system.parameters[names[i].parameter])) {
            reader->system.parameters[names[i].parameter] = node->numbers[0];
            reader->parameter_units[names[i].parameter] = node->unit;
        }
        return;
    }
}

static double unit_or(double unit, double otherwise)
{
    return isnormal(unit) && unit > 0 ? unit : otherwise;
}

/* Version 1 gives parameters in the system's own units, which come after them. */
static void finish_projected(WktReader *reader, const Node *node)
{
    CoordinateSystem *system = &reader->system;
    system->unit = unit_or(node->unit, 1);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const double own = i < PARAMETER_SCALE   ? reader->base_angle_unit
                           : i > PARAMETER_SCALE ? system->unit
                                                 : 1;
        system->parameters[i] *= unit_or(reader->parameter_units[i], own);
    }
    if (system->kind == SYSTEM_NOT_GIVEN)
        system->kind = SYSTEM_UNMEASURED;
    if (system->kind == SYSTEM_MERCATOR && name_has_part(node->name, "pseudomercator"))
        system->kind = SYSTEM_WEB_MERCATOR;
    reader->is_finished = true;
}

static void take_horizontal(WktReader *reader, const Node *node, const Node *parent)
{
    CoordinateSystem *system = &reader->system;
    if ((starts_with(node, "SPHEROID") || starts_with(node, "ELLIPSOID")) && !reader->has_ellipsoid) {
        reader->has_ellipsoid = true;
        system->radius = unit_or(node->numbers[0] * unit_or(node->unit, 1), system->radius);
        system->flattening = node->numbers[1] > 1 ? 1 / node->numbers[1] : 0;
    } else if (starts_with(node, "PROJECTION") || starts_with(node, "METHOD")) {
        system->kind = system_kind_named(node->name);
    } else if (starts_with(node, "PARAMETER")) {
        take_parameter(reader, node);
    } else if (starts_with(node, "PROJC")) {
        finish_projected(reader, node);
    } else if (starts_with(node, "GEOGC") && starts_with(parent, "PROJC")) {
        reader->base_angle_unit = unit_or(node->unit, RADIANS_A_DEGREE);
    } else if (starts_with(node, "GEOGC") || starts_with(node, "GEODCRS")) {
        system->kind = SYSTEM_GEOGRAPHIC;
        system->unit = unit_or(node->unit, RADIANS_A_DEGREE);
        reader->is_finished = true;
    } else if (starts_with(node, "LOCAL_CS") || starts_with(node, "ENGCRS")) {
        system->kind = SYSTEM_FLAT;
        system->unit = unit_or(node->unit, 1);
        SDL_strlcpy(system->name, node->name, sizeof system->name);
        reader->is_finished = true;
    }
}

static void close_node(WktReader *reader)
{
    const Node *node = &reader->open[reader->depth];
    Node *parent = &reader->open[--reader->depth];
    const bool is_unit = strstr(node->keyword, "UNIT");
    if ((is_unit || starts_with(node, "AXIS")) && parent->unit == 0)
        parent->unit = is_unit ? node->numbers[0] : node->unit;
    else if (starts_with(node, "VERT") && node->unit != 0 && reader->system.height_unit == 0)
        reader->system.height_unit = unit_or(node->unit, 0);
    else if (!reader->is_finished) /* what follows is the target of a datum shift */
        take_horizontal(reader, node, parent);
}

CoordinateSystem wkt_parse(const char *wkt)
{
    WktReader reader = {.system = coordinate_system_default(), .base_angle_unit = RADIANS_A_DEGREE};
    while (*wkt) {
        Node *node = &reader.open[reader.depth];
        const size_t word = strcspn(wkt, "[],\" \t\r\n");
        if (*wkt == '"') {
            const size_t length = strcspn(++wkt, "\"");
            if (!*node->name)
                snprintf(node->name, sizeof node->name, "%.*s", (int)length, wkt);
            wkt += length + (wkt[length] != '\0');
        } else if (wkt[word] == '[') {
            if (reader.depth + 1 == DEEPEST)
                break;
            node = &reader.open[++reader.depth];
            *node = (Node){0};
            snprintf(node->keyword, sizeof node->keyword, "%.*s", (int)word, wkt);
            wkt += word + 1;
        } else if (word > 0) {
            if (node->number_count < COUNT_OF(node->numbers))
                node->numbers[node->number_count++] = strtod(wkt, NULL);
            wkt += word;
        } else if (*wkt++ == ']' && reader.depth > 0) {
            close_node(&reader);
        }
    }
    return reader.system;
}

typedef struct {
    char chars[32];
} Word;

/* The word after `key` at the start of a line, in capitals; or "". */
static Word arcinfo_value(const char *text, const char *key)
{
    Word value = {""};
    for (; *text; text += strcspn(text, "\r\n")) {
        text += strspn(text, " \t\r\n");
        if (SDL_strncasecmp(text, key, strlen(key)) == 0 &&
            sscanf(text + strlen(key), "%*[ \t]%31[-A-Za-z0-9_.]", value.chars) == 1)
            break;
    }
    SDL_strupr(value.chars);
    return value;
}

/* ArcInfo's feet are US survey feet, and a number is so many units to the metre. */
static double arcinfo_unit(Word word)
{
    if (strcmp(word.chars, "FEET") == 0)
        return 1200.0 / 3937;
    return strcmp(word.chars, "METERS") == 0 ? 1 : unit_or(1 / strtod(word.chars, NULL), 0);
}

static int utm_code(Word datum, int zone, bool south)
{
    if (strcmp(datum.chars, "NAD83") == 0 && zone <= 23)
        return 26900 + zone;
    if (strcmp(datum.chars, "NAD27") == 0 && zone <= 22)
        return 26700 + zone;
    return (south ? 32700 : 32600) + zone;
}

bool wkt_from_arcinfo(char *out, size_t size, const char *text)
{
    enum { ZONES = 60, HEIGHT_IN_METRES = 5714, HEIGHT_IN_FEET = 8052 }; /* above mean sea level */
    const Word projection = arcinfo_value(text, "Projection"), datum = arcinfo_value(text, "Datum");
    if (!*projection.chars)
        return false;
    const double unit = unit_or(arcinfo_unit(arcinfo_value(text, "Units")), 1);
    const double height_unit = arcinfo_unit(arcinfo_value(text, "Zunits"));
    const long zone = strtol(arcinfo_value(text, "Zone").chars, NULL, 10);
    const bool is_utm = strcmp(projection.chars, "UTM") == 0;
    int code = 0;
    if (strcmp(projection.chars, "GEOGRAPHIC") == 0)
        code = strcmp(datum.chars, "NAD83") == 0 ? 4269 : strcmp(datum.chars, "NAD27") == 0 ? 4267 : 4326;
    else if (is_utm && unit == 1 && zone != 0 && zone >= -ZONES && zone <= ZONES)
        code = utm_code(datum, abs((int)zone),
                        zone < 0 || strtod(arcinfo_value(text, "Yshift").chars, NULL) > 0);
    if (code) {
        const int vertical = height_unit == 1 ? HEIGHT_IN_METRES : height_unit > 0 ? HEIGHT_IN_FEET : 0;
        snprintf(out, size, "EPSG:%d+%d", code, vertical);
        return true;
    }

    const bool is_flat = is_utm || strcmp(projection.chars, "STATEPLANE") == 0;
    char heights[96] = "";
    if (height_unit > 0)
        snprintf(heights, sizeof heights, ",VERT_CS[\"unknown\",UNIT[\"unknown\",%.17g]]", height_unit);
    snprintf(out, size, "%s[\"%s %ld %s\",UNIT[\"unknown\",%.17g]]%s", is_flat ? "LOCAL_CS" : "PROJCS",
             projection.chars, zone, arcinfo_value(text, "Fipszone").chars, unit, heights);
    return true;
}
