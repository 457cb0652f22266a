/* Runs gdalinfo and gdal_translate. Files can name URLs and databases, so both run with no network. */
#include "base/memory.h"
#include "formats/codecs/gdal_parts.h"
#include "platform/process.h"

#include <string.h>

void gdal_add_arguments(GdalArguments *line, const char *const *words)
{
    while (*words)
        line->words[line->count++] = *words++;
}

static GdalArguments command_line(const char *program)
{
    static const char *const switched_off[] = {
        "GDAL_VRT_ENABLE_PYTHON",         /* a VRT may hold code */
        "CPL_VSIL_GZIP_WRITE_PROPERTIES", /* it would leave an index beside a .gz */
        "GDAL_ONE_BIG_READ",              /* that way of reading pads a cut-off file with zeros */
        "CHECK_DISK_FREE_SPACE",          /* it would ask /proc, where the output's name is */
    };
    GdalArguments line = {0};
    GDAL_ADD(&line, program);
    for (int i = 0; i < COUNT_OF(switched_off); i++)
        GDAL_ADD(&line, "--config", switched_off[i], "NO");
    return line;
}

/* PROJ's errors concern coordinate systems and do not affect the heights. */
static bool is_error(const char *line)
{
    return strncmp(line, "ERROR", strlen("ERROR")) == 0 && !strstr(line, ": PROJ");
}

static cJSON *describe_with(const char *source, const char *domain, Progress *progress, Error *error)
{
    GdalArguments line = command_line("gdalinfo");
    GDAL_ADD(&line, "-json", "-noct", "-norat", "-nogcp", "-mdd", domain, source);
    int64_t size;
    FILE *output = offline_program_run(line.words, is_error, progress, &size, error);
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

/* Newer versions of gdalinfo take only one further domain of metadata. */
cJSON *gdal_describe(const char *source, Progress *progress, Error *error)
{
    cJSON *description = describe_with(source, "xml:VRT", progress, error);
    if (strcmp(json_string(description, "driverShortName"), "ENVI") != 0)
        return description;
    cJSON_Delete(description);
    return describe_with(source, "ENVI", progress, error);
}

/* Writes an ordinary TIFF, since the streamable kind is corrupt for some headers under libtiff 4.7. */
FILE *gdal_translate(const char *source, const GdalArguments *options, Progress *progress, int64_t *size,
                     Error *error)
{
    GdalArguments line = command_line("gdal_translate");
    GDAL_ADD(&line, "-q", "-strict", "-of", "GTiff");
    /* Nothing can go beside the output: not a mask, nor the .aux.xml for what a TIFF cannot hold. */
    GDAL_ADD(&line, "-mask", "none", "--config", "GDAL_PAM_PROXY_DIR", "/vsimem/beside");
    gdal_add_arguments(&line, options->words);
    GDAL_ADD(&line, source, OFFLINE_PROGRAM_OUTPUT);
    FILE *tiff = offline_program_run(line.words, is_error, progress, size, error);
    /* If a VRT's source is missing, it writes zeros and still exits with success. */
    if (tiff && *error->message) {
        fclose(tiff);
        return NULL;
    }
    return tiff;
}

const cJSON *gdal_metadata(const cJSON *description, const char *domain)
{
    return json_member(json_member(description, "metadata"), domain);
}

int64_t gdal_side(const cJSON *description, int axis)
{
    const cJSON *side = cJSON_GetArrayItem(json_member(description, "size"), axis);
    return cJSON_IsNumber(side) ? side->valueint : 0;
}

int gdal_type_size(const char *type)
{
    const int bits = (int)strtol(type + strcspn(type, "0123456789"), NULL, 10);
    return bits < 8 ? 1 : bits / 8 * (type[0] == 'C' ? 2 : 1);
}
