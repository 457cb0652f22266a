/* Every other format, through GDAL's programs if they are installed: gdalinfo describes the file, and
 * gdal_translate turns it into a GeoTIFF. Linking GDAL would slow every start. */
#include "base/memory.h"
#include "formats/codecs/gdal/gdal_files.h"
#include "formats/codecs/gdal/gdal_program.h"
#include "formats/crs.h"
#include "formats/map_format.h"
#include "platform/offline_program.h"

#include <string.h>

enum { MOST_BANDS_KEPT = 4 };
static const char WGS_84[] = "EPSG:4326";

/* An absolute path cannot be taken for an option or a connection string. */
static void name_source(char source[GDAL_SOURCE_SIZE], const Reading *reading)
{
    char folder[PATH_SIZE], here[PATH_SIZE];
    path_beside(here, reading->path, ".");
    path_absolute(folder, here);
    const char *name = path_name(reading->path);
    if (!reading->archive)
        snprintf(source, GDAL_SOURCE_SIZE, "%s/%s", folder, name);
    else if (archive_kind(reading->packed) == ARCHIVE_GZIP)
        snprintf(source, GDAL_SOURCE_SIZE, "/vsigzip/%s/%s", folder, name);
    else
        snprintf(source, GDAL_SOURCE_SIZE, "/vsizip/{%s/%s}/%s", folder, name, reading->name);
}

/* A netCDF or HDF file may hold several grids. Takes one that is named as heights are, or else the first. */
static const char *choose_grid(const cJSON *description)
{
    static const char *const names[] = {"elevation", "z",        "height", "topo",
                                        "dem",       "altitude", "bed",    "surface"};
    const cJSON *grids = gdal_metadata(description, "SUBDATASETS"), *grid;
    for (int i = 0; i < COUNT_OF(names); i++) {
        cJSON_ArrayForEach(grid, grids)
        {
            const char *source = cJSON_GetStringValue(grid);
            const char *last = source && strstr(grid->string, "_NAME") ? strrchr(source, ':') : NULL;
            if (last && SDL_strcasecmp(path_name(last + 1), names[i]) == 0)
                return source;
        }
    }
    return cJSON_GetStringValue(gdal_member(grids, "SUBDATASET_1_NAME"));
}

/* A mask that is not simply the no-data value or an alpha band. */
static bool has_own_mask(const cJSON *band)
{
    const cJSON *mask = gdal_member(band, "mask"), *flag;
    cJSON_ArrayForEach(flag, gdal_member(mask, "flags"))
    {
        if (!cJSON_IsString(flag) || strcmp(flag->valuestring, "PER_DATASET") != 0)
            return false;
    }
    return mask;
}

static bool read_as_tiff(Reading *reading, FILE *tiff, int64_t size, Error *error)
{
    FILE *original = reading->stream;
    const int64_t original_size = reading->size;
    reading->stream = tiff;
    reading->size = size;
    reading->located = true; /* GDAL has read the files beside it */
    const bool ok = format_tiff.read(reading, error);
    reading->stream = original;
    reading->size = original_size;
    fclose(tiff);
    return ok;
}

static const char *system_of(const cJSON *description)
{
    return gdal_text(gdal_member(description, "coordinateSystem"), "wkt");
}

/* netCDF's conventions let the axes' units alone say that a grid is in longitude and latitude, as GMT, GEBCO
 * and ETOPO do. GDAL then gives no system. Each attribute is listed as VARIABLE#NAME. */
static bool has_axis_unit(const cJSON *description, const char *direction)
{
    const cJSON *attribute;
    cJSON_ArrayForEach(attribute, gdal_metadata(description, ""))
    {
        const char *name = attribute->string ? strrchr(attribute->string, '#') : NULL;
        const char *unit = cJSON_GetStringValue(attribute);
        if (!name || !unit || strcmp(name, "#units") != 0 ||
            SDL_strncasecmp(unit, "degree", strlen("degree")) != 0)
            continue;
        /* degrees_east, degree_east, degrees_E, degreeE and so on. */
        const char *ending = unit + strlen("degree");
        ending += strspn(ending, "s");
        ending += strspn(ending, "_ ");
        if (*ending && SDL_strncasecmp(ending, direction, strlen(ending)) == 0)
            return true;
    }
    return false;
}

static bool is_bare_longitude_latitude(const cJSON *description)
{
    return gdal_member(description, "geoTransform") && !*system_of(description) &&
           has_axis_unit(description, "east") && has_axis_unit(description, "north");
}

/* The place that the description gives, for a reading that goes no further than the header. */
static bool read_header(Reading *reading, const cJSON *description, Error *error)
{
    Georeference *place = &reading->file->place;
    double transform[6];
    for (int i = 0; i < COUNT_OF(transform); i++) {
        const cJSON *number = cJSON_GetArrayItem(gdal_member(description, "geoTransform"), i);
        transform[i] = number ? number->valuedouble : 0;
    }
    crs_set_text(place, is_bare_longitude_latitude(description) ? WGS_84 : system_of(description));
    georeference_set_transform(place, transform);
    reading->located = true;
    const RasterLayout layout = {.width = gdal_side(description, 0),
                                 .height = gdal_side(description, 1),
                                 .type = NUMBER_F32,
                                 .channels = 1};
    return reading_begin(reading, layout, error);
}

static bool fail_untranslated(Error cause, Error *error)
{
    return fail(error, "GDAL, which is kept off the network, cannot read its heights: %s", cause.message);
}

/* Returns where the next would go. */
static const char **add_words(const char **list, const char *const *words)
{
    while (*words)
        *list++ = *words++;
    return list;
}

static bool translate(Reading *reading, const char *source, const cJSON *description, Error *error)
{
    const cJSON *bands = gdal_member(description, "bands");
    const int band_count = cJSON_GetArraySize(bands);
    if (band_count == 0)
        return fail(error, "holds no grid of heights");
    if (!reading_check_size(reading, gdal_side(description, 0), gdal_side(description, 1), error))
        return false;
    if (reading->header_only)
        return read_header(reading, description, error);
    if (!gdal_files_check(reading, source, description, error))
        return false;
    const char *type = gdal_text(bands->child, "type");
    const bool masked = *type && has_own_mask(bands->child);
    const char *options[16] = {0}, **next = options;
    if (is_bare_longitude_latitude(description))
        next = add_words(next, (const char *[]){"-a_srs", WGS_84, NULL});
    if (masked)
        add_words(next, (const char *[]){"-ot", type, "-b", "1", "-b", "mask", "-co", "ALPHA=YES", NULL});
    else if (band_count > MOST_BANDS_KEPT)
        add_words(next, (const char *[]){"-b", "1", NULL});
    if (band_count > (masked ? 1 : MOST_BANDS_KEPT)) {
        map_file_note(reading->file, "the first of %d bands is read", band_count);
        reading->file->extras |= EXTRA_UNREAD_BANDS;
    }
    int64_t size;
    FILE *tiff = gdal_translate(source, options, reading->progress, &size, error);
    if (!tiff)
        return fail_untranslated(*error, error);
    snprintf(reading->file->gdal_driver, sizeof reading->file->gdal_driver, "%s",
             gdal_text(description, "driverShortName"));
    for (char *letter = reading->file->gdal_driver; *letter; letter++)
        *letter = (char)SDL_tolower(*letter);
    const bool ok = read_as_tiff(reading, tiff, size, error);
    reading->file->place.degrees_are_inferred |= is_bare_longitude_latitude(description);
    return ok;
}

static bool fail_unknown(Error *error)
{
    error_set(error, "is not a heightmap in a known format");
    error->override_need = OVERRIDE_MAY_HELP;
    return fail_hint(error, "if it is bare samples, give --raw-type");
}

static bool fail_undescribed(const Reading *reading, Error *error)
{
    if (reading->progress && reading->progress->cancelled)
        return false;
    if (!reading->gdal_name)
        return fail_unknown(error);
    const Error cause = *error;
    return fail(error, "GDAL cannot read it as %s: %s", reading->gdal_name, cause.message);
}

static bool read_through_gdal(Reading *reading, Error *error)
{
    if (!reading->path || !offline_program_exists("gdalinfo")) {
        if (!reading->gdal_name)
            return fail_unknown(error);
        return fail(error, "is in %s format, which %s", reading->gdal_name,
                    offline_programs_can_run()
                        ? "is read through GDAL: install gdal-bin, or save it as a GeoTIFF"
                        : "only the Linux game reads: save it as a GeoTIFF, with QGIS or gdal_translate");
    }
    char source[GDAL_SOURCE_SIZE];
    name_source(source, reading);
    cJSON *description = gdal_describe(source, reading->progress, error);
    const char *grid =
        cJSON_GetArraySize(gdal_member(description, "bands")) == 0 ? choose_grid(description) : NULL;
    if (grid) {
        snprintf(source, sizeof source, "%s", grid);
        const char *colon = strrchr(source, ':');
        map_file_note(reading->file,
                      "of the file's grids, \"%.100s\" is read; gdal_translate can take out another",
                      colon ? colon + 1 : source);
        cJSON_Delete(description);
        description = gdal_describe(source, reading->progress, error);
    }
    const bool ok =
        description ? translate(reading, source, description, error) : fail_undescribed(reading, error);
    cJSON_Delete(description);
    return ok;
}

const MapFormat format_gdal = {.name = "gdal", .read = read_through_gdal};
