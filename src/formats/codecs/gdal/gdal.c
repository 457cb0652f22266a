/* Every other format, through GDAL's programs if they are installed: gdalinfo describes the file, and
 * gdal_translate turns it into a GeoTIFF. Linking GDAL would slow every start. Files can name URLs and
 * databases, so both run with no network. */
#include "base/memory.h"
#include "formats/map_format.h"
#include "platform/offline_program.h"

#include <cJSON.h>
#include <string.h>

enum { MOST_ARGUMENTS = 32, MOST_BANDS_KEPT = 4, SOURCE_SIZE = 2 * PATH_SIZE + 64 };

typedef struct {
    const char *words[MOST_ARGUMENTS];
    int count;
} CommandLine;

#define ADD(line, ...) add_words(line, (const char *[]){__VA_ARGS__, NULL})

static void add_words(CommandLine *line, const char *const *words)
{
    while (*words)
        line->words[line->count++] = *words++;
}

/* A VRT may hold Python code; and GDAL would leave an index beside a .gz. */
static CommandLine command_line(const char *program)
{
    CommandLine line = {0};
    ADD(&line, program, "--config", "GDAL_VRT_ENABLE_PYTHON", "NO", "--config",
        "CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO");
    return line;
}

/* An absolute path cannot be taken for an option or a connection string. */
static void name_source(char source[SOURCE_SIZE], const Reading *reading)
{
    char folder[PATH_SIZE], here[PATH_SIZE];
    path_beside(here, reading->path, ".");
    path_absolute(folder, here);
    const char *name = path_name(reading->path);
    if (!reading->archive)
        snprintf(source, SOURCE_SIZE, "%s/%s", folder, name);
    else if (archive_kind(reading->packed) == ARCHIVE_GZIP)
        snprintf(source, SOURCE_SIZE, "/vsigzip/%s/%s", folder, name);
    else
        snprintf(source, SOURCE_SIZE, "/vsizip/{%s/%s}/%s", folder, name, reading->name);
}

static cJSON *describe(const Reading *reading, const char *source, Error *error)
{
    CommandLine line = command_line("gdalinfo");
    ADD(&line, "-json", "-noct", "-norat", "-nogcp", "-nofl", source);
    int64_t size;
    FILE *output = offline_program_run(line.words, reading->progress, &size, error);
    if (!output)
        return NULL;
    char *text = read_whole_text(output, (size_t)size, error);
    fclose(output);
    cJSON *description = cJSON_Parse(text);
    if (text && !description)
        error_set(error, "gdalinfo's answer is not JSON");
    free(text);
    return description;
}

static const cJSON *member(const cJSON *object, const char *name)
{
    return cJSON_GetObjectItemCaseSensitive(object, name);
}

/* A netCDF or HDF file may hold several grids. Takes one that is named as heights are, or else the first. */
static const char *choose_grid(const cJSON *description)
{
    static const char *const names[] = {"elevation", "z",        "height", "topo",
                                        "dem",       "altitude", "bed",    "surface"};
    const cJSON *grids = member(member(description, "metadata"), "SUBDATASETS"), *grid;
    for (int i = 0; i < COUNT_OF(names); i++) {
        cJSON_ArrayForEach(grid, grids)
        {
            const char *source = cJSON_GetStringValue(grid);
            const char *last = source && strstr(grid->string, "_NAME") ? strrchr(source, ':') : NULL;
            if (last && SDL_strcasecmp(path_name(last + 1), names[i]) == 0)
                return source;
        }
    }
    return cJSON_GetStringValue(member(grids, "SUBDATASET_1_NAME"));
}

/* A mask that is not simply the no-data value or an alpha band. */
static bool has_own_mask(const cJSON *band)
{
    const cJSON *mask = member(band, "mask"), *flag;
    cJSON_ArrayForEach(flag, member(mask, "flags"))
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

static int64_t side_of(const cJSON *description, int axis)
{
    const cJSON *side = cJSON_GetArrayItem(member(description, "size"), axis);
    return cJSON_IsNumber(side) ? side->valueint : 0;
}

static bool fail_untranslated(Error cause, Error *error)
{
    return fail(error, "GDAL, which is kept off the network, cannot read its heights: %s", cause.message);
}

static bool translate(Reading *reading, const char *source, const cJSON *description, Error *error)
{
    const cJSON *bands = member(description, "bands");
    const int band_count = cJSON_GetArraySize(bands);
    if (band_count == 0)
        return fail(error, "holds no grid of heights");
    if (!reading_check_size(reading, side_of(description, 0), side_of(description, 1), error))
        return false;
    CommandLine line = command_line("gdal_translate");
    ADD(&line, "-q", "-strict", "-of", "GTiff", "-co", "STREAMABLE_OUTPUT=YES");
    const char *type = cJSON_GetStringValue(member(bands->child, "type"));
    const bool masked = type && has_own_mask(bands->child);
    if (masked)
        ADD(&line, "-ot", type, "-b", "1", "-b", "mask", "-co", "ALPHA=YES", "-mask", "none");
    else if (band_count > MOST_BANDS_KEPT)
        ADD(&line, "-b", "1");
    if (band_count > (masked ? 1 : MOST_BANDS_KEPT)) {
        map_file_note(reading->file, "the first of %d bands is read", band_count);
        reading->file->extras |= EXTRA_UNREAD_BANDS;
    }
    ADD(&line, source, "/vsistdout/");
    int64_t size;
    FILE *tiff = offline_program_run(line.words, reading->progress, &size, error);
    if (!tiff)
        return fail_untranslated(*error, error);
    const Error complaint = *error;
    const char *driver = cJSON_GetStringValue(member(description, "driverShortName"));
    snprintf(reading->file->gdal_driver, sizeof reading->file->gdal_driver, "%s", driver ? driver : "");
    for (char *letter = reading->file->gdal_driver; *letter; letter++)
        *letter = (char)SDL_tolower(*letter);
    if (read_as_tiff(reading, tiff, size, error))
        return true;
    /* It can stop half way, and still claim success. */
    return *complaint.message ? fail_untranslated(complaint, error) : false;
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
    char source[SOURCE_SIZE];
    name_source(source, reading);
    cJSON *description = describe(reading, source, error);
    const char *grid =
        cJSON_GetArraySize(member(description, "bands")) == 0 ? choose_grid(description) : NULL;
    if (grid) {
        snprintf(source, sizeof source, "%s", grid);
        const char *colon = strrchr(source, ':');
        map_file_note(reading->file,
                      "of the file's grids, \"%.100s\" is read; gdal_translate can take out another",
                      colon ? colon + 1 : source);
        cJSON_Delete(description);
        description = describe(reading, source, error);
    }
    const bool ok =
        description ? translate(reading, source, description, error) : fail_undescribed(reading, error);
    cJSON_Delete(description);
    return ok;
}

const MapFormat format_gdal = {.name = "gdal", .read = read_through_gdal};
