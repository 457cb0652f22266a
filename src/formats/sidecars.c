/* Parses and writes world files, .prj and .aux.xml. */
#include "formats/sidecars.h"

#include "base/memory.h"
#include "formats/xml.h"

#include <ctype.h>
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
    /* Each number is on its own line, so a comma is a decimal comma. */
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
    AuxMetadata *aux;
    bool in_first_band, in_raw_shape, in_record;
} AuxParser;

static void add_control_point(Georeference *place, const XmlParser *xml)
{
    if (place->control_point_count < 0 || place->control_point_count == MAX_CONTROL_POINTS) {
        place->control_point_count = -1;
        return;
    }
    place->control_points[place->control_point_count++] =
        (ControlPoint){xml_number(xml, "Pixel"), xml_number(xml, "Line"), xml_number(xml, "X"),
                       xml_number(xml, "Y"), xml_number(xml, "Z")};
}

static void on_start(const XmlParser *xml, void *data)
{
    AuxParser *parser = data;
    if (xml->depth == 2)
        parser->in_first_band = xml_is(xml, "PAMRasterBand") && strcmp(xml_attribute(xml, "band"), "1") == 0;
    parser->in_raw_shape = strcmp(xml_attribute(xml, "key"), "RAW_SHAPE") == 0;
    parser->in_record = strcmp(xml_attribute(xml, "key"), GROUND_RECORD_NAME) == 0;
    if (xml_is(xml, "GCPList"))
        crs_set_text(&parser->aux->place, xml_attribute(xml, "Projection"));
    if (xml_is(xml, "GCP"))
        add_control_point(&parser->aux->place, xml);
}

static void read_band_element(AuxMetadata *aux, const XmlParser *xml, const char *content)
{
    if (xml_is(xml, "NoDataValue"))
        aux->has_no_data = parse_list(content, &aux->no_data, 1) == 1;
    else if (xml_is(xml, "Scale"))
        parse_list(content, &aux->place.scale, 1);
    else if (xml_is(xml, "Offset"))
        parse_list(content, &aux->place.offset, 1);
    else if (xml_is(xml, "UnitType"))
        sscanf(content, UNIT_PATTERN, aux->place.unit);
}

static void on_end(const XmlParser *xml, const char *content, void *data)
{
    AuxParser *parser = data;
    AuxMetadata *aux = parser->aux;
    double transform[6];
    if (parser->in_raw_shape)
        snprintf(aux->raw_shape, sizeof aux->raw_shape, "%s", content);
    else if (parser->in_record)
        aux->record = ground_record_parse(content);
    else if (xml->depth == 3 && parser->in_first_band)
        read_band_element(aux, xml, content);
    else if (xml->depth == 2 && xml_is(xml, "SRS"))
        crs_set_text(&aux->place, content);
    else if (xml->depth == 2 && xml_is(xml, "GeoTransform") && parse_list(content, transform, 6) == 6)
        georeference_set_transform(&aux->place, transform);
    parser->in_raw_shape = parser->in_record = false;
}

bool aux_parse(AuxMetadata *aux, const char *text, Error *error)
{
    XmlParser xml = {.on_start = on_start, .on_end = on_end, .data = &(AuxParser){.aux = aux}};
    return xml_parse(&xml, text) || fail(error, "line %d: %s", xml.error_line, xml.error_reason);
}

void aux_apply(const AuxMetadata *aux, Georeference *place)
{
    const Georeference *given = &aux->place;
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

static void append_system(Text *xml, const Georeference *place, const char *crs)
{
    if (place->control_point_count > 0) {
        text_append(xml, "  <GCPList Projection=\"");
        xml_append_escaped(xml, crs);
        text_append(xml, "\">\n");
        for (const ControlPoint *point = place->control_points;
             point < place->control_points + place->control_point_count; point++)
            text_append(xml,
                        "    <GCP Pixel=\"%.17g\" Line=\"%.17g\" X=\"%.17g\" Y=\"%.17g\" Z=\"%.17g\"/>\n",
                        point->column, point->row, point->x, point->y, point->z);
        text_append(xml, "  </GCPList>\n");
    } else if (*crs) {
        text_append(xml, "  <SRS>");
        xml_append_escaped(xml, crs);
        text_append(xml, "</SRS>\n");
    }
}

static bool write_sidecar(const char *path, const char *text, Error *error)
{
    return file_write_text(path, FILE_REPLACE, text, error) || fail_within(error, path);
}

static bool write_aux(const AuxMetadata *aux, const char *crs, const char *map_path, Error *error)
{
    const Georeference *place = &aux->place;
    Text body = {0}, xml = {0};
    append_system(&body, place, crs);
    if (aux->raw_shape[0])
        text_append(&body, "  <Metadata><MDI key=\"RAW_SHAPE\">%s</MDI></Metadata>\n", aux->raw_shape);
    char record[GROUND_RECORD_SIZE];
    ground_record_print(record, &aux->record);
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
    const bool ok = write_sidecar(path, xml.chars, error);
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
    return write_sidecar(path, text, error);
}

bool sidecars_write(const AuxMetadata *aux, const char *map_path, Error *error)
{
    char crs[sizeof aux->place.text], path[PATH_SIZE];
    crs_get_text(&aux->place, crs, sizeof crs);
    if (aux->place.placed && !write_world_file(&aux->place, map_path, error))
        return false;
    /* Maps with the same stem share a .prj whatever their format, so an existing one is never replaced. */
    sidecar_name(path, map_path, ".prj");
    if (strchr(crs, '[') && !path_exists(path) && !write_sidecar(path, crs, error))
        return false;
    return write_aux(aux, crs, map_path, error);
}
