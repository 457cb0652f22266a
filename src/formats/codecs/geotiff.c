/* The tags that GeoTIFF and GDAL add to TIFF: location, coordinate system, unit and no-data value. */
#include "base/memory.h"
#include "formats/codecs/tiff_parts.h"

#include <string.h>

enum {
    TAG_PIXEL_SCALE = 33550,
    TAG_TIE_POINTS = 33922,
    TAG_MATRIX = 34264,
    TAG_METADATA = 42112,
    TAG_NO_DATA = 42113,
};

enum { TIE_LENGTH = 6 }; /* a column, a row and a stored number; then x, y and a height */

/* A tag's values, which libtiff owns. The count is 0 if it is absent or of another type. */
static const void *find_tag(TIFF *tiff, uint32_t tag, TIFFDataType type, uint32_t *found)
{
    *found = 0;
    /* libtiff describes tags that it does not know by itself, in ways that vary with its version. */
    const TIFFField *field = TIFFFindField(tiff, tag, TIFF_ANY);
    if (!field || TIFFFieldDataType(field) != type)
        return NULL;
    const void *stored = NULL;
    uint32_t count = 0;
    uint16_t short_count = 0;
    if (!TIFFFieldPassCount(field))
        count = type == TIFF_ASCII && TIFFGetField(tiff, tag, &stored) ? (uint32_t)strlen(stored) : 0;
    else if (TIFFFieldReadCount(field) == TIFF_VARIABLE2)
        TIFFGetField(tiff, tag, &count, &stored);
    else if (TIFFGetField(tiff, tag, &short_count, &stored))
        count = short_count;

    *found = stored ? count : 0;
    return stored;
}

/* Copies a tag's values and gives their count: 0 if there are none, or they do not fit. */
static int read_tag(TIFF *tiff, uint32_t tag, TIFFDataType type, void *values, size_t room)
{
    uint32_t count;
    const void *stored = find_tag(tiff, tag, type, &count);
    const size_t size = count * (size_t)TIFFDataWidth(type);
    if (!stored || size > room)
        return 0;
    memcpy(values, stored, size);
    return (int)count;
}

static bool read_text(TIFF *tiff, uint32_t tag, char *text, size_t size)
{
    const int length = read_tag(tiff, tag, TIFF_ASCII, text, size - 1);
    text[length] = '\0';
    return length > 0;
}

static void read_control_points(Georeference *place, const double *ties, uint32_t count)
{
    place->control_point_count = count > MAX_CONTROL_POINTS ? -1 : (int)count;
    for (int i = 0; i < place->control_point_count; i++, ties += TIE_LENGTH)
        place->control_points[i] = (ControlPoint){ties[0], ties[1], ties[3], ties[4], ties[5]};
}

/* Call before reading the keys. The tags give a cell's centre or its corner, as the keys say, and setting the
 * transform must not shift them. */
static void read_transform(TIFF *tiff, Georeference *place)
{
    double scale[3], matrix[16];
    uint32_t count;
    const double *tie = find_tag(tiff, TAG_TIE_POINTS, TIFF_DOUBLE, &count);
    if (read_tag(tiff, TAG_PIXEL_SCALE, TIFF_DOUBLE, scale, sizeof scale) >= 2 && count >= TIE_LENGTH) {
        /* Some writers negate the y scale of a north-up map; like GDAL, take it as meant. */
        const double down = -fabs(scale[1]);
        georeference_set_transform(
            place, (double[]){tie[3] - tie[0] * scale[0], scale[0], 0, tie[4] - tie[1] * down, 0, down});
    } else if (read_tag(tiff, TAG_MATRIX, TIFF_DOUBLE, matrix, sizeof matrix) == COUNT_OF(matrix)) {
        georeference_set_transform(
            place, (double[]){matrix[3], matrix[0], matrix[1], matrix[7], matrix[4], matrix[5]});
    } else {
        read_control_points(place, tie, count / TIE_LENGTH);
    }
}

/* With a vertical system, GDAL keeps the scale of heights in the same tags as that of x and y. */
static void read_vertical_scale(TIFF *tiff, Georeference *place)
{
    double scale[3], tie[TIE_LENGTH];
    if (crs_is_vertical(place) &&
        read_tag(tiff, TAG_PIXEL_SCALE, TIFF_DOUBLE, scale, sizeof scale) == COUNT_OF(scale) &&
        read_tag(tiff, TAG_TIE_POINTS, TIFF_DOUBLE, tie, sizeof tie) == COUNT_OF(tie) && scale[2] != 0) {
        place->scale = scale[2];
        place->offset = tie[5] - tie[2] * scale[2];
    }
}

static void read_keys(TIFF *tiff, Georeference *place)
{
    place->key_count = read_tag(tiff, GEOTIFF_TAG_KEYS, TIFF_SHORT, place->keys, sizeof place->keys);
    place->number_count =
        read_tag(tiff, GEOTIFF_TAG_NUMBERS, TIFF_DOUBLE, place->numbers, sizeof place->numbers);
    read_text(tiff, GEOTIFF_TAG_TEXT, place->text, sizeof place->text);
    crs_read_keys(place);
}

/* The text of GDAL's <Item name="SCALE" sample="0" role="scale">, up to the end of the XML, or NULL. */
static const char *first_band_item(const char *xml, const char *role)
{
    char opening[64];
    snprintf(opening, sizeof opening, "sample=\"0\" role=\"%s\">", role);
    const char *found = strstr(xml, opening);
    return found ? found + strlen(opening) : NULL;
}

/* Returns whether it names the unit. */
static bool read_metadata(TIFF *tiff, Georeference *place, GroundRecord *record)
{
    char xml[1 << 16];
    read_text(tiff, TAG_METADATA, xml, sizeof xml);
    static const char opening[] = "<Item name=\"" GROUND_RECORD_NAME "\">";
    const char *recorded = strstr(xml, opening);
    if (recorded)
        *record = ground_record_parse(recorded + strlen(opening));
    const char *unit = first_band_item(xml, "unittype");
    const char *scale = first_band_item(xml, "scale"), *offset = first_band_item(xml, "offset");
    if (scale || offset) {
        place->scale = scale ? strtod(scale, NULL) : 1;
        place->offset = offset ? strtod(offset, NULL) : 0;
    }
    return unit && sscanf(unit, UNIT_PATTERN, place->unit) == 1;
}

/* Since we wrote it, another program may have given it a real location. Cropping or resizing only keeps it
 * inside its old bounds. */
static bool is_still_local_grid(const Georeference *place, const GroundRecord *record)
{
    const double *corner = place->origin;
    const CellSize cell = record->ground.cell;
    return place->placed && !crs_is_given(place) && corner[0] >= 0 &&
           corner[0] < record->size.width * cell.width && corner[1] > 0 &&
           corner[1] < (record->size.height + 1) * cell.length;
}

/* The pixel size overrides the record, since a program that resizes the file updates it. */
static void take_local_grid(Georeference *place, GroundRecord *record)
{
    record->ground.cell =
        (CellSize){hypot(place->across[0], place->across[1]), hypot(place->down[0], place->down[1])};
    record->size = (Size){0};
    georeference_set_transform(place, (double[6]){0});
}

bool geotiff_read(TIFF *tiff, Georeference *place, GroundRecord *record)
{
    *place = (Georeference){0};
    read_transform(tiff, place);
    read_keys(tiff, place);
    read_vertical_scale(tiff, place);
    const bool states_unit = read_metadata(tiff, place, record) || crs_states_unit(place);
    if (record->has_local_grid && is_still_local_grid(place, record))
        take_local_grid(place, record);
    else if (record->has_local_grid && place->placed)
        record->ground.cell_source = FACT_UNKNOWN;
    return states_unit && place->unit[0] ? unit_in_metres(place->unit) == 1 : place->placed;
}

bool geotiff_read_no_data(TIFF *tiff, double *no_data)
{
    char text[400], *end;
    read_text(tiff, TAG_NO_DATA, text, sizeof text);
    *no_data = strtod(text, &end);
    return end != text;
}

static bool write_tag(TIFF *tiff, uint32_t tag, TIFFDataType type, const void *values, int count)
{
    const bool counted = type != TIFF_ASCII;
    const TIFFFieldInfo field = {tag,          TIFF_VARIABLE, TIFF_VARIABLE, type,
                                 FIELD_CUSTOM, true,          counted,       "GeoTIFF"};
    if (count == 0)
        return true;
    if (TIFFMergeFieldInfo(tiff, &field, 1) != 0)
        return false;
    return counted ? TIFFSetField(tiff, tag, count, values) : TIFFSetField(tiff, tag, values);
}

static bool write_text(TIFF *tiff, uint32_t tag, const char *text)
{
    return !*text || write_tag(tiff, tag, TIFF_ASCII, text, (int)strlen(text) + 1);
}

static bool write_control_points(TIFF *tiff, const Georeference *place)
{
    double ties[MAX_CONTROL_POINTS][TIE_LENGTH];
    for (int i = 0; i < place->control_point_count; i++) {
        const ControlPoint point = place->control_points[i];
        memcpy(ties[i], (double[]){point.column, point.row, 0, point.x, point.y, point.z}, sizeof ties[i]);
    }
    return place->control_point_count <= 0 ||
           write_tag(tiff, TAG_TIE_POINTS, TIFF_DOUBLE, ties, place->control_point_count * TIE_LENGTH);
}

static bool write_transform(TIFF *tiff, const Georeference *place)
{
    const double *origin = place->origin, *across = place->across, *down = place->down;
    if (across[1] == 0 && down[0] == 0 && across[0] > 0 && down[1] < 0)
        return write_tag(tiff, TAG_PIXEL_SCALE, TIFF_DOUBLE, (double[]){across[0], -down[1], 0}, 3) &&
               write_tag(tiff, TAG_TIE_POINTS, TIFF_DOUBLE, (double[]){0, 0, 0, origin[0], origin[1], 0}, 6);
    const double matrix[4][4] = {
        {across[0], down[0], 0, origin[0]}, {across[1], down[1], 0, origin[1]}, {0}, {0, 0, 0, 1}};
    return write_tag(tiff, TAG_MATRIX, TIFF_DOUBLE, matrix, 16);
}

static bool write_place(TIFF *tiff, const Georeference *place, const GroundRecord *record)
{
    if (!record->has_local_grid)
        return (place->placed ? write_transform : write_control_points)(tiff, place);
    const CellSize cell = record->ground.cell;
    Georeference local_grid = {0};
    georeference_set_transform(
        &local_grid, (double[]){0, cell.width, 0, record->size.height * cell.length, 0, -cell.length});
    return write_transform(tiff, &local_grid);
}

static bool write_metadata(TIFF *tiff, const Georeference *place, const GroundRecord *record)
{
    char recorded[GROUND_RECORD_SIZE];
    ground_record_print(recorded, record);
    const bool describes_band = place->unit[0] || place->scale != 0 || place->offset != 0;
    if (!*recorded && !describes_band)
        return true;
    Text xml = {0};
    text_append(&xml, "<GDALMetadata>");
    if (*recorded)
        text_append(&xml, "<Item name=\"" GROUND_RECORD_NAME "\">%s</Item>", recorded);
    if (describes_band)
        text_append(&xml,
                    "<Item name=\"UNITTYPE\" sample=\"0\" role=\"unittype\">%s</Item>"
                    "<Item name=\"SCALE\" sample=\"0\" role=\"scale\">%.17g</Item>"
                    "<Item name=\"OFFSET\" sample=\"0\" role=\"offset\">%.17g</Item>",
                    place->unit, place->scale == 0 ? 1 : place->scale, place->offset);
    text_append(&xml, "</GDALMetadata>");
    const bool ok = write_text(tiff, TAG_METADATA, xml.chars);
    text_free(&xml);
    return ok;
}

bool geotiff_write(TIFF *tiff, const Georeference *place, const GroundRecord *record, const double *no_data)
{
    char no_data_text[32] = "";
    if (no_data)
        snprintf(no_data_text, sizeof no_data_text, isnan(*no_data) ? "nan" : "%.17g", *no_data);
    return write_place(tiff, place, record) &&
           write_tag(tiff, GEOTIFF_TAG_KEYS, TIFF_SHORT, place->keys, place->key_count) &&
           write_tag(tiff, GEOTIFF_TAG_NUMBERS, TIFF_DOUBLE, place->numbers, place->number_count) &&
           write_text(tiff, GEOTIFF_TAG_TEXT, place->text) && write_metadata(tiff, place, record) &&
           write_text(tiff, TAG_NO_DATA, no_data_text);
}
