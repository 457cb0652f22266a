/* Every other format, through GDAL's programs if they are installed: gdalinfo describes the file, and
 * gdal_translate turns it into a GeoTIFF. Linking GDAL would slow every start. */
#include "base/memory.h"
#include "formats/codecs/gdal_parts.h"
#include "platform/process.h"

#include <SDL_stdinc.h>
#include <string.h>

enum { MAX_BANDS_KEPT = 4 };
static const char WGS_84[] = "EPSG:4326";

/* An absolute path cannot be taken for an option or a connection string. */
static void name_source(char source[GDAL_SOURCE_SIZE], const MapReader *reader)
{
    char folder[PATH_SIZE], here[PATH_SIZE];
    path_beside(here, reader->path, ".");
    path_absolute(folder, here);
    const char *name = path_name(reader->path);
    if (!reader->archive)
        snprintf(source, GDAL_SOURCE_SIZE, "%s/%s", folder, name);
    else if (archive_kind(reader->packed) == ARCHIVE_GZIP)
        snprintf(source, GDAL_SOURCE_SIZE, "/vsigzip/%s/%s", folder, name);
    else
        snprintf(source, GDAL_SOURCE_SIZE, "/vsizip/{%s/%s}/%s", folder, name, reader->name);
}

/* A netCDF or HDF file may hold several grids. Takes one with a usual name for heights, or else the first. */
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
    return cJSON_GetStringValue(json_member(grids, "SUBDATASET_1_NAME"));
}

/* A mask that is not simply the no-data value or an alpha band. */
static bool has_own_mask(const cJSON *band)
{
    const cJSON *mask = json_member(band, "mask"), *flag;
    cJSON_ArrayForEach(flag, json_member(mask, "flags"))
    {
        if (!cJSON_IsString(flag) || strcmp(flag->valuestring, "PER_DATASET") != 0)
            return false;
    }
    return mask;
}

static bool read_as_tiff(MapReader *reader, FILE *tiff, int64_t size, Error *error)
{
    FILE *original = reader->stream;
    const int64_t original_size = reader->size;
    reader->stream = tiff;
    reader->size = size;
    reader->located = true; /* GDAL has read the files beside it */
    const bool ok = format_tiff.read(reader, error);
    reader->stream = original;
    reader->size = original_size;
    fclose(tiff);
    return ok;
}

static const char *system_of(const cJSON *description)
{
    return json_string(json_member(description, "coordinateSystem"), "wkt");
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

static bool is_implied_geographic(const cJSON *description)
{
    return json_member(description, "geoTransform") && !*system_of(description) &&
           has_axis_unit(description, "east") && has_axis_unit(description, "north");
}

/* When only the header is wanted, takes the size and location from the description. */
static bool read_header(MapReader *reader, const cJSON *description, Error *error)
{
    Georeference *place = &reader->file->place;
    double transform[6];
    for (int i = 0; i < COUNT_OF(transform); i++) {
        const cJSON *number = cJSON_GetArrayItem(json_member(description, "geoTransform"), i);
        transform[i] = number ? number->valuedouble : 0;
    }
    crs_set_text(place, is_implied_geographic(description) ? WGS_84 : system_of(description));
    georeference_set_transform(place, transform);
    reader->located = true;
    const RasterLayout layout = {.width = gdal_side(description, 0),
                                 .height = gdal_side(description, 1),
                                 .type = NUMBER_F32,
                                 .channels = 1};
    return reader_begin(reader, layout, error);
}

static bool fail_untranslated(Error cause, Error *error)
{
    return fail(error, "GDAL, which is kept off the network, cannot read its heights: %s", cause.message);
}

static bool translate(MapReader *reader, const char *source, const cJSON *description, Error *error)
{
    const cJSON *bands = json_member(description, "bands");
    const int band_count = cJSON_GetArraySize(bands);
    if (band_count == 0)
        return fail(error, "holds no grid of heights");
    if (!reader_check_size(reader, gdal_side(description, 0), gdal_side(description, 1), error))
        return false;
    if (reader->header_only)
        return read_header(reader, description, error);
    if (!gdal_check_files(reader, source, description, error))
        return false;
    const char *type = json_string(bands->child, "type");
    const bool masked = *type && has_own_mask(bands->child);
    GdalArguments options = {0};
    if (is_implied_geographic(description))
        GDAL_ADD(&options, "-a_srs", WGS_84);
    if (masked)
        GDAL_ADD(&options, "-ot", type, "-b", "1", "-b", "mask", "-co", "ALPHA=YES");
    else if (band_count > MAX_BANDS_KEPT)
        GDAL_ADD(&options, "-b", "1");
    if (band_count > (masked ? 1 : MAX_BANDS_KEPT)) {
        map_file_note(reader->file, "the first of %d bands is read", band_count);
        reader->file->extras |= EXTRA_UNREAD_BANDS;
    }
    int64_t size;
    FILE *tiff = gdal_translate(source, &options, reader->progress, &size, error);
    if (!tiff)
        return fail_untranslated(*error, error);
    snprintf(reader->file->gdal_driver, sizeof reader->file->gdal_driver, "%s",
             json_string(description, "driverShortName"));
    for (char *letter = reader->file->gdal_driver; *letter; letter++)
        *letter = (char)SDL_tolower(*letter);
    const bool ok = read_as_tiff(reader, tiff, size, error);
    reader->file->place.degrees_are_inferred |= is_implied_geographic(description);
    return ok;
}

static bool fail_unknown(Error *error)
{
    error_set(error, "is not a heightmap in a known format");
    error->override_need = OVERRIDE_MAY_HELP;
    return fail_hint(error, "if it is bare samples, give --raw-type");
}

static bool fail_undescribed(const MapReader *reader, Error *error)
{
    if (reader->progress && reader->progress->cancelled)
        return false;
    if (!reader->gdal_name)
        return fail_unknown(error);
    const Error cause = *error;
    return fail(error, "GDAL cannot read it as %s: %s", reader->gdal_name, cause.message);
}

static bool read_through_gdal(MapReader *reader, Error *error)
{
    if (!reader->path || !offline_program_exists("gdalinfo")) {
        if (!reader->gdal_name)
            return fail_unknown(error);
        return fail(error, "is in %s format, which %s", reader->gdal_name,
                    offline_programs_can_run()
                        ? "is read through GDAL: install gdal-bin, or save it as a GeoTIFF"
                        : "only the Linux game reads: save it as a GeoTIFF, with QGIS or gdal_translate");
    }
    char source[GDAL_SOURCE_SIZE];
    name_source(source, reader);
    cJSON *description = gdal_describe(source, reader->progress, error);
    const char *grid =
        cJSON_GetArraySize(json_member(description, "bands")) == 0 ? choose_grid(description) : NULL;
    if (grid) {
        snprintf(source, sizeof source, "%s", grid);
        const char *colon = strrchr(source, ':');
        map_file_note(reader->file,
                      "of the file's grids, \"%.100s\" is read; gdal_translate can take out another",
                      colon ? colon + 1 : source);
        cJSON_Delete(description);
        description = gdal_describe(source, reader->progress, error);
    }
    const bool ok =
        description ? translate(reader, source, description, error) : fail_undescribed(reader, error);
    cJSON_Delete(description);
    return ok;
}

const MapFormat format_gdal = {.name = "gdal", .read = read_through_gdal};
