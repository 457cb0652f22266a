#include "formats/sidecars.h"

#include "base/memory.h"
#include "formats/crs.h"

#include <ctype.h>
#include <expat.h>
#include <math.h>
#include <string.h>

/* Reads numbers between spaces, commas or line ends, and returns how many there were. */
static int parse_list(const char *text, double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        char *end;
        numbers[i] = strtod(text, &end);
        if (end == text)
            return i;
        text = end + strspn(end, ", \t");
    }
    return count;
}

bool world_file_parse(Georeference *place, const char *text, Error *error)
{
    /* Each number has a line of its own, so a comma is a decimal one. */
    char points[512];
    snprintf(points, sizeof points, "%s", text);
    for (char *comma = points; (comma = strchr(comma, ','));)
        *comma = '.';
    double lines[6];
    if (parse_list(points, lines, COUNT_OF(lines)) < COUNT_OF(lines))
        return fail(error, "is not six numbers");
    /* The steps across and down, then the centre of the first cell. */
    georeference_set_transform(place, (double[]){lines[4] - (lines[0] + lines[2]) / 2, lines[0], lines[2],
                                                 lines[5] - (lines[1] + lines[3]) / 2, lines[1], lines[3]});
    return place->placed || fail(error, "gives cells no size");
}

typedef struct {
    AuxFacts *facts;
    int depth;
    bool in_first_band, in_raw_shape, in_record;
    Text content; /* of the innermost element */
} AuxParser;

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return "";
}

static void add_control_point(Georeference *place, const char **attributes)
{
    if (place->control_point_count < 0 || place->control_point_count == MAX_CONTROL_POINTS) {
        place->control_point_count = -1;
        return;
    }
    place->control_points[place->control_point_count++] =
        (ControlPoint){strtod(attribute(attributes, "Pixel"), NULL),
                       strtod(attribute(attributes, "Line"), NULL), strtod(attribute(attributes, "X"), NULL),
                       strtod(attribute(attributes, "Y"), NULL), strtod(attribute(attributes, "Z"), NULL)};
}

static void on_start(void *data, const char *name, const char **attributes)
{
    AuxParser *parser = data;
    text_free(&parser->content);
    if (++parser->depth == 2)
        parser->in_first_band =
            strcmp(name, "PAMRasterBand") == 0 && strcmp(attribute(attributes, "band"), "1") == 0;
    parser->in_raw_shape = strcmp(attribute(attributes, "key"), "RAW_SHAPE") == 0;
    parser->in_record = strcmp(attribute(attributes, "key"), GROUND_RECORD_NAME) == 0;
    if (strcmp(name, "GCPList") == 0)
        crs_set_text(&parser->facts->place, attribute(attributes, "Projection"));
    if (strcmp(name, "GCP") == 0)
        add_control_point(&parser->facts->place, attributes);
}

static void on_text(void *data, const char *text, int length)
{
    text_append(&((AuxParser *)data)->content, "%.*s", length, text);
}

static void take_band_fact(AuxFacts *facts, const char *name, const char *content)
{
    if (strcmp(name, "NoDataValue") == 0)
        facts->has_no_data = parse_list(content, &facts->no_data, 1) == 1;
    else if (strcmp(name, "Scale") == 0)
        parse_list(content, &facts->place.scale, 1);
    else if (strcmp(name, "Offset") == 0)
        parse_list(content, &facts->place.offset, 1);
    else if (strcmp(name, "UnitType") == 0)
        sscanf(content, UNIT_PATTERN, facts->place.unit);
}

static void on_end(void *data, const char *name)
{
    AuxParser *parser = data;
    AuxFacts *facts = parser->facts;
    const char *content = parser->content.chars ? parser->content.chars : "";
    double transform[6];
    if (parser->in_raw_shape)
        snprintf(facts->raw_shape, sizeof facts->raw_shape, "%s", content);
    else if (parser->in_record)
        facts->record = ground_record_parse(content);
    else if (parser->depth == 3 && parser->in_first_band)
        take_band_fact(facts, name, content);
    else if (parser->depth == 2 && strcmp(name, "SRS") == 0)
        crs_set_text(&facts->place, content);
    else if (parser->depth == 2 && strcmp(name, "GeoTransform") == 0 &&
             parse_list(content, transform, 6) == 6)
        georeference_set_transform(&facts->place, transform);
    parser->in_raw_shape = parser->in_record = false;
    parser->depth--;
}

bool aux_parse(AuxFacts *facts, const char *xml, Error *error)
{
    AuxParser parser = {.facts = facts};
    XML_Parser expat = XML_ParserCreate("UTF-8");
    if (!expat)
        return fail(error, "not enough memory");
    XML_SetUserData(expat, &parser);
    XML_SetElementHandler(expat, on_start, on_end);
    XML_SetCharacterDataHandler(expat, on_text);
    const bool ok = XML_Parse(expat, xml, (int)strlen(xml), true) == XML_STATUS_OK;
    if (!ok)
        error_set(error, "line %d: %s", (int)XML_GetCurrentLineNumber(expat),
                  XML_ErrorString(XML_GetErrorCode(expat)));
    XML_ParserFree(expat);
    text_free(&parser.content);
    return ok;
}

void aux_apply(const AuxFacts *facts, Georeference *place)
{
    const Georeference *given = &facts->place;
    char crs[sizeof given->text];
    if (crs_get_text(given, crs, sizeof crs))
        crs_set_text(place, crs);
    if (given->placed) {
        double transform[6];
        georeference_get_transform(given, transform);
        georeference_set_transform(place, transform);
    }
    if (given->control_point_count != 0) {
        place->control_point_count = given->control_point_count;
        memcpy(place->control_points, given->control_points, sizeof place->control_points);
    }
    if (given->scale != 0 || given->offset != 0) {
        place->scale = given->scale;
        place->offset = given->offset;
    }
    if (given->unit[0])
        memcpy(place->unit, given->unit, sizeof place->unit);
}

void sidecar_name(char out[PATH_SIZE], const char *map_path, const char *extension)
{
    snprintf(out, PATH_SIZE, "%.*s%s", (int)(strlen(map_path) - strlen(path_extension(map_path))), map_path,
             extension);
}

void world_file_name(char out[PATH_SIZE], const char *map_path, int which)
{
    const char *own = path_extension(map_path);
    const size_t length = strlen(own);
    char extension[16] = ".wld";
    const char last = length > 1 && isupper((unsigned char)own[1]) ? 'W' : 'w';
    if (which == 0 && length > 1)
        snprintf(extension, sizeof extension, ".%c%c%c", own[1], own[length - 1], last);
    else if (which == 1 && length > 1)
        snprintf(extension, sizeof extension, "%s%c", own, last);
    sidecar_name(out, map_path, extension);
}

static void append_escaped(Text *xml, const char *text)
{
    for (; *text; text++)
        text_append(xml, strchr("<>&\"", *text) ? "&#%d;" : "%c", *text);
}

static void append_system(Text *xml, const Georeference *place, const char *crs)
{
    if (place->control_point_count > 0) {
        text_append(xml, "  <GCPList Projection=\"");
        append_escaped(xml, crs);
        text_append(xml, "\">\n");
        for (const ControlPoint *point = place->control_points;
             point < place->control_points + place->control_point_count; point++)
            text_append(xml,
                        "    <GCP Pixel=\"%.17g\" Line=\"%.17g\" X=\"%.17g\" Y=\"%.17g\" Z=\"%.17g\"/>\n",
                        point->column, point->row, point->x, point->y, point->z);
        text_append(xml, "  </GCPList>\n");
    } else if (*crs) {
        text_append(xml, "  <SRS>");
        append_escaped(xml, crs);
        text_append(xml, "</SRS>\n");
    }
}

static bool write_named(const char *path, const char *text, Error *error)
{
    return file_write_text(path, FILE_REPLACE, text, error) || fail_within(error, path);
}

static bool write_aux(const AuxFacts *facts, const char *crs, const char *map_path, Error *error)
{
    const Georeference *place = &facts->place;
    Text body = {0}, xml = {0};
    append_system(&body, place, crs);
    if (facts->raw_shape[0])
        text_append(&body, "  <Metadata><MDI key=\"RAW_SHAPE\">%s</MDI></Metadata>\n", facts->raw_shape);
    char record[GROUND_RECORD_SIZE];
    ground_record_print(record, &facts->record);
    if (*record)
        text_append(&body, "  <Metadata><MDI key=\"" GROUND_RECORD_NAME "\">%s</MDI></Metadata>\n", record);
    if (place->unit[0] || place->scale != 0 || place->offset != 0)
        text_append(
            &body,
            "  <PAMRasterBand "
            "band=\"1\"><UnitType>%s</UnitType><Offset>%.17g</Offset><Scale>%.17g</Scale></PAMRasterBand>\n",
            place->unit, place->offset, place->scale == 0 ? 1 : place->scale);
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s.aux.xml", map_path);
    if (!body.chars)
        return true;
    text_append(&xml, "<PAMDataset>\n%s</PAMDataset>\n", body.chars);
    const bool ok = write_named(path, xml.chars, error);
    text_free(&body);
    text_free(&xml);
    return ok;
}

static bool write_world_file(const Georeference *place, const char *map_path, Error *error)
{
    double corner[6];
    char path[PATH_SIZE], text[256];
    georeference_get_transform(place, corner);
    snprintf(text, sizeof text, "%.17g\n%.17g\n%.17g\n%.17g\n%.17g\n%.17g\n", corner[1], corner[4], corner[2],
             corner[5], corner[0] + (corner[1] + corner[2]) / 2, corner[3] + (corner[4] + corner[5]) / 2);
    world_file_name(path, map_path, 0);
    return write_named(path, text, error);
}

bool sidecars_write(const AuxFacts *facts, const char *map_path, Error *error)
{
    char crs[sizeof facts->place.text], path[PATH_SIZE];
    crs_get_text(&facts->place, crs, sizeof crs);
    if (facts->place.placed && !write_world_file(&facts->place, map_path, error))
        return false;
    /* Maps of one name share a .prj whatever their format, so one that is there is not ours to replace. */
    sidecar_name(path, map_path, ".prj");
    if (strchr(crs, '[') && !path_exists(path) && !write_named(path, crs, error))
        return false;
    return write_aux(facts, crs, map_path, error);
}
