/* Parses coordinate systems in text: well-known text (WKT), and ArcInfo's older .prj. */
#include "base/memory.h"
#include "formats/geo/coordinate_system.h"

#include <SDL_stdinc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 12 };

/* KEYWORD["name", number, number, CHILD[...], ...] */
typedef struct {
    char keyword[24], name[96];
    double numbers[2];
    int number_count;
    double unit; /* of the first child, or axis, that gives one; or 0 */
} Node;

typedef struct {
    CoordinateSystem system;
    Node open[MAX_DEPTH];
    int depth;
    bool has_ellipsoid, is_finished;
    double base_angle_unit;
    double parameter_units[PARAMETER_COUNT];
} WktParser;

static bool keyword_starts(const Node *node, const char *start)
{
    return SDL_strncasecmp(node->keyword, start, strlen(start)) == 0;
}

static void read_parameter(WktParser *parser, const Node *node)
{
    /* The first match wins. */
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
        if (!name_contains(node->name, names[i].part))
            continue;
        if (isnan(parser->system.parameters[names[i].parameter])) {
            parser->system.parameters[names[i].parameter] = node->numbers[0];
            parser->parameter_units[names[i].parameter] = node->unit;
        }
        return;
    }
}

/* Version 1 gives parameters in the system's own units, which come after them. */
static void finish_projected(WktParser *parser, const Node *node)
{
    CoordinateSystem *system = &parser->system;
    system->unit = positive_or(node->unit, 1);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const double own = parameter_unit(i, parser->base_angle_unit, system->unit);
        system->parameters[i] *= positive_or(parser->parameter_units[i], own);
    }
    if (system->kind == SYSTEM_NOT_GIVEN)
        system->kind = SYSTEM_UNKNOWN_SCALE;
    if (system->kind == SYSTEM_MERCATOR && name_contains(node->name, "pseudomercator"))
        system->kind = SYSTEM_WEB_MERCATOR;
    parser->is_finished = true;
}

static void read_horizontal(WktParser *parser, const Node *node, const Node *parent)
{
    CoordinateSystem *system = &parser->system;
    if ((keyword_starts(node, "SPHEROID") || keyword_starts(node, "ELLIPSOID")) && !parser->has_ellipsoid) {
        parser->has_ellipsoid = true;
        system->radius = positive_or(node->numbers[0] * positive_or(node->unit, 1), system->radius);
        system->flattening = node->numbers[1] > 1 ? 1 / node->numbers[1] : 0;
    } else if (keyword_starts(node, "PROJECTION") || keyword_starts(node, "METHOD")) {
        system->kind = system_kind_named(node->name);
    } else if (keyword_starts(node, "PARAMETER")) {
        read_parameter(parser, node);
    } else if (keyword_starts(node, "PROJC")) {
        finish_projected(parser, node);
    } else if (keyword_starts(node, "GEOGC") && keyword_starts(parent, "PROJC")) {
        parser->base_angle_unit = positive_or(node->unit, RADIANS_PER_DEGREE);
    } else if (keyword_starts(node, "GEOGC") || keyword_starts(node, "GEODCRS")) {
        system->kind = SYSTEM_GEOGRAPHIC;
        system->unit = positive_or(node->unit, RADIANS_PER_DEGREE);
        parser->is_finished = true;
    } else if (keyword_starts(node, "LOCAL_CS") || keyword_starts(node, "ENGCRS")) {
        system->kind = SYSTEM_FLAT;
        system->unit = positive_or(node->unit, 1);
        SDL_strlcpy(system->name, node->name, sizeof system->name);
        parser->is_finished = true;
    }
}

static void close_node(WktParser *parser)
{
    const Node *node = &parser->open[parser->depth];
    Node *parent = &parser->open[--parser->depth];
    const bool is_unit = strstr(node->keyword, "UNIT");
    if ((is_unit || keyword_starts(node, "AXIS")) && parent->unit == 0)
        parent->unit = is_unit ? node->numbers[0] : node->unit;
    else if (keyword_starts(node, "VERT") && node->unit != 0 && parser->system.height_unit == 0)
        parser->system.height_unit = positive_or(node->unit, 0);
    else if (!parser->is_finished) /* what follows is the target of a datum shift */
        read_horizontal(parser, node, parent);
}

CoordinateSystem wkt_parse(const char *wkt)
{
    WktParser parser = {.system = coordinate_system_default(), .base_angle_unit = RADIANS_PER_DEGREE};
    while (*wkt) {
        Node *node = &parser.open[parser.depth];
        const size_t word = strcspn(wkt, "[],\" \t\r\n");
        if (*wkt == '"') {
            const size_t length = strcspn(++wkt, "\"");
            if (!*node->name)
                snprintf(node->name, sizeof node->name, "%.*s", (int)length, wkt);
            wkt += length + (wkt[length] != '\0');
        } else if (wkt[word] == '[') {
            if (parser.depth + 1 == MAX_DEPTH)
                break;
            node = &parser.open[++parser.depth];
            *node = (Node){0};
            snprintf(node->keyword, sizeof node->keyword, "%.*s", (int)word, wkt);
            wkt += word + 1;
        } else if (word > 0) {
            if (node->number_count < COUNT_OF(node->numbers))
                node->numbers[node->number_count++] = strtod(wkt, NULL);
            wkt += word;
        } else if (*wkt++ == ']' && parser.depth > 0) {
            close_node(&parser);
        }
    }
    return parser.system;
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

/* Returns metres per unit. ArcInfo's feet are US survey feet, and a number gives units per metre. */
static double arcinfo_unit(Word word)
{
    if (strcmp(word.chars, "FEET") == 0)
        return 1200.0 / 3937;
    return strcmp(word.chars, "METERS") == 0 ? 1 : positive_or(1 / strtod(word.chars, NULL), 0);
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
    const double unit = positive_or(arcinfo_unit(arcinfo_value(text, "Units")), 1);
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
