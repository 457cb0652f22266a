#include "formats/codecs/tiff/geotiff.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

enum {
    TAG_PIXEL_SCALE = 33550,
    TAG_TIE_POINTS = 33922,
    TAG_MATRIX = 34264,
    TAG_KEYS = 34735,
    TAG_KEY_NUMBERS = 34736,
    TAG_KEY_TEXT = 34737,
    TAG_METADATA = 42112,
    TAG_NO_DATA = 42113,
};

enum { KEY_MODEL = 1024, KEY_RASTER = 1025, KEY_VERTICAL_UNIT = 4099 };
enum { MODEL_GEOGRAPHIC = 2, RASTER_POINT = 2, UNIT_FOOT = 9002, UNIT_SURVEY_FOOT = 9003 };

/* Copies a tag's values and gives their count: 0 if it is absent, of another type, or does not fit. */
static int read_tag(TIFF *tiff, uint32_t tag, TIFFDataType type, void *values, size_t room)
{
    /* libtiff describes tags that it does not know by itself, in ways that vary with its version. */
    const TIFFField *field = TIFFFindField(tiff, tag, TIFF_ANY);
    if (!field || TIFFFieldDataType(field) != type)
        return 0;
    const void *stored = NULL;
    uint32_t count = 0;
    uint16_t short_count = 0;
    if (!TIFFFieldPassCount(field))
        count = type == TIFF_ASCII && TIFFGetField(tiff, tag, &stored) ? (uint32_t)strlen(stored) : 0;
    else if (TIFFFieldReadCount(field) == TIFF_VARIABLE2)
        TIFFGetField(tiff, tag, &count, &stored);
    else if (TIFFGetField(tiff, tag, &short_count, &stored))
        count = short_count;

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

static void read_transform(TIFF *tiff, Georeference *place)
{
    double scale[3], tie[6], matrix[16];
    if (read_tag(tiff, TAG_PIXEL_SCALE, TIFF_DOUBLE, scale, sizeof scale) >= 2 &&
        read_tag(tiff, TAG_TIE_POINTS, TIFF_DOUBLE, tie, sizeof tie) == COUNT_OF(tie)) {
        /* Some writers negate the y scale of a north-up map; like GDAL, take it as meant. */
        const double down = -fabs(scale[1]);
        *place = (Georeference){.origin = {tie[3] - tie[0] * scale[0], tie[4] - tie[1] * down},
                                .across = {scale[0], 0},
                                .down = {0, down}};
    } else if (read_tag(tiff, TAG_MATRIX, TIFF_DOUBLE, matrix, sizeof matrix) == COUNT_OF(matrix)) {
        *place = (Georeference){.origin = {matrix[3], matrix[7]},
                                .across = {matrix[0], matrix[4]},
                                .down = {matrix[1], matrix[5]}};
    }
    place->placed = isnormal(place->across[0] * place->down[1] - place->across[1] * place->down[0]) &&
                    isfinite(place->origin[0] + place->origin[1]);
}

/* After a header of the same length, each key is four numbers: id, where its value is, count, value. */
static int key_value(const Georeference *place, int id)
{
    for (int i = 4; i + 4 <= place->key_count; i += 4)
        if (place->keys[i] == id && place->keys[i + 1] == 0)
            return place->keys[i + 3];
    return 0;
}

static void read_keys(TIFF *tiff, Georeference *place)
{
    place->key_count = read_tag(tiff, TAG_KEYS, TIFF_SHORT, place->keys, sizeof place->keys);
    place->number_count = read_tag(tiff, TAG_KEY_NUMBERS, TIFF_DOUBLE, place->numbers, sizeof place->numbers);
    read_text(tiff, TAG_KEY_TEXT, place->text, sizeof place->text);
    place->in_degrees = key_value(place, KEY_MODEL) == MODEL_GEOGRAPHIC;
    place->point_cells = key_value(place, KEY_RASTER) == RASTER_POINT;
    const int unit = key_value(place, KEY_VERTICAL_UNIT);
    if (unit == UNIT_FOOT || unit == UNIT_SURVEY_FOOT)
        snprintf(place->unit, sizeof place->unit, unit == UNIT_FOOT ? "ft" : "US survey foot");
}

/* The text of GDAL's <Item name="SCALE" sample="0" role="scale">, up to the end of the XML, or NULL. */
static const char *first_band_item(const char *xml, const char *role)
{
    char opening[64];
    snprintf(opening, sizeof opening, "sample=\"0\" role=\"%s\">", role);
    const char *found = strstr(xml, opening);
    return found ? found + strlen(opening) : NULL;
}

static void read_metadata(TIFF *tiff, Georeference *place)
{
    char xml[1 << 16];
    read_text(tiff, TAG_METADATA, xml, sizeof xml);
    const char *unit = first_band_item(xml, "unittype");
    const char *scale = first_band_item(xml, "scale"), *offset = first_band_item(xml, "offset");
    if (unit)
        sscanf(unit, "%31[a-zA-Z0-9 _]",
               place->unit); /* only what is safe to print, and to write back as XML */
    place->scale = scale && strtod(scale, NULL) != 1 ? strtod(scale, NULL) : 0;
    place->offset = offset ? strtod(offset, NULL) : 0;
}

void geotiff_read(TIFF *tiff, Georeference *place)
{
    *place = (Georeference){0};
    read_transform(tiff, place);
    read_keys(tiff, place);
    read_metadata(tiff, place);
}

bool geotiff_read_no_data(TIFF *tiff, float *no_data)
{
    char text[400], *end;
    read_text(tiff, TAG_NO_DATA, text, sizeof text);
    *no_data = (float)strtod(text, &end);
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

static bool write_transform(TIFF *tiff, const Georeference *place)
{
    const double *origin = place->origin, *across = place->across, *down = place->down;
    if (across[1] == 0 && down[0] == 0 && down[1] < 0)
        return write_tag(tiff, TAG_PIXEL_SCALE, TIFF_DOUBLE, (double[]){across[0], -down[1], 0}, 3) &&
               write_tag(tiff, TAG_TIE_POINTS, TIFF_DOUBLE, (double[]){0, 0, 0, origin[0], origin[1], 0}, 6);
    const double matrix[4][4] = {
        {across[0], down[0], 0, origin[0]}, {across[1], down[1], 0, origin[1]}, {0}, {0, 0, 0, 1}};
    return write_tag(tiff, TAG_MATRIX, TIFF_DOUBLE, matrix, 16);
}

static bool write_metadata(TIFF *tiff, const Georeference *place)
{
    if (!place->unit[0] && place->scale == 0 && place->offset == 0)
        return true;
    char xml[512];
    snprintf(xml, sizeof xml,
             "<GDALMetadata><Item name=\"UNITTYPE\" sample=\"0\" role=\"unittype\">%s</Item>"
             "<Item name=\"SCALE\" sample=\"0\" role=\"scale\">%.17g</Item>"
             "<Item name=\"OFFSET\" sample=\"0\" role=\"offset\">%.17g</Item></GDALMetadata>",
             place->unit, place->scale == 0 ? 1 : place->scale, place->offset);
    return write_text(tiff, TAG_METADATA, xml);
}

bool geotiff_write(TIFF *tiff, const Georeference *place, const float *no_data)
{
    char no_data_text[32] = "";
    if (no_data)
        snprintf(no_data_text, sizeof no_data_text, isnan(*no_data) ? "nan" : "%.17g", *no_data);
    return (!place->placed || write_transform(tiff, place)) &&
           write_tag(tiff, TAG_KEYS, TIFF_SHORT, place->keys, place->key_count) &&
           write_tag(tiff, TAG_KEY_NUMBERS, TIFF_DOUBLE, place->numbers, place->number_count) &&
           write_text(tiff, TAG_KEY_TEXT, place->text) && write_metadata(tiff, place) &&
           write_text(tiff, TAG_NO_DATA, no_data_text);
}
