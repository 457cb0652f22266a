#include "formats/codecs/gdal/gdal_files.h"

#include "base/memory.h"
#include "formats/codecs/gdal/gdal_program.h"
#include "formats/codecs/gdal/vrt.h"
#include "formats/codecs/gdal/whole_length.h"
#include "platform/stream.h"

#include <SDL_stdinc.h>
#include <string.h>

enum { MOST_DEPTH = 16, GDAL_HEAD_SIZE = 1024 /* by this much of a file, GDAL tells its format */ };

#define VRT_OPENING "<VRTDataset"

/* One map among those that make up the reading's. */
typedef struct {
    const Reading *reading;
    Inputs *seen; /* GDAL's names of the maps that have been checked */
    const char *source;
    char folder[PATH_SIZE]; /* where GDAL takes it to be: past any link, and ending with a slash */
    int depth;              /* 0 for the file that the user named */
} Part;

static bool check_source(const Part *parent, const char *source, Error *error);

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_virtual(const char *name)
{
    return starts_with(name, "/vsi");
}

/* The file on disk behind a name such as /vsizip/{/maps/a.zip}/a.bil, if there is one. */
static void add_input(const Part *part, const char *name)
{
    char path[PATH_SIZE];
    const bool is_packed = is_virtual(name);
    while (is_virtual(name) && strchr(name + 1, '/')) {
        name = strchr(name + 1, '/') + 1;
        name += *name == '{';
    }
    snprintf(path, sizeof path, "%.*s", (int)(is_packed ? strcspn(name, "}") : strlen(name)), name);
    for (char *slash; is_packed && !path_exists(path) && (slash = strrchr(path, '/'));)
        *slash = '\0';
    if (path_exists(path) && !path_is_folder(path) && !path_same_file(path, part->reading->path))
        inputs_add(part->reading->inputs, path);
}

static void folder_of(char folder[PATH_SIZE], const char *name)
{
    char real[PATH_SIZE];
    path_absolute(real, name);
    path_beside(folder, real, "");
}

/* Whether the file is in the folder or below it, wherever links lead. A .zip holds no links. */
static bool lies_within(const char *name, const char *folder)
{
    if (is_virtual(name) || is_virtual(folder))
        return starts_with(folder, "/vsizip/") && starts_with(name, folder) && !strstr(name, "/../");
    char real[PATH_SIZE];
    path_absolute(real, name);
    return path_is_absolute(folder) && starts_with(real, folder);
}

static bool fail_outside(const char *name, Error *error)
{
    return fail(
        error,
        "takes bare samples from %.300s, which is outside its own folder and could be any of your files; "
        "if those are its heights, copy them into that folder",
        name);
}

/* -1 where it is not known. */
static int64_t size_of(const Part *part, const char *name)
{
    const Reading *reading = part->reading;
    const char *member = starts_with(name, "/vsizip/{") ? strstr(name, "}/") : NULL;
    if (member && reading->archive)
        return archive_size_of(reading->archive, member + 2);
    int64_t size = -1;
    Error absent;
    FILE *stream = file_open(name, NOT_AN_INPUT, &size, &absent);
    if (stream)
        fclose(stream);
    return size;
}

static bool check_length(const Part *part, const char *name, double needed, Error *error)
{
    const int64_t size = size_of(part, name);
    return size < 0 || (double)size >= needed ||
           fail(error, "is cut off: %.200s has %.0f bytes of the %.0f that its header gives", path_name(name),
                (double)size, needed);
}

/* A name may pick one grid of a file, as in NETCDF:"sea.nc":z. The folder then goes before the file's name.
 */
static void resolve(char out[GDAL_SOURCE_SIZE], const Part *part, const VrtSource *source)
{
    const char *name = source->name;
    size_t prefix = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    prefix = !source->is_raw && prefix > 1 && name[prefix] == ':' ? prefix + 1 : 0;
    if (prefix > 0 && strchr(name, '"'))
        prefix = strcspn(name, "\"") + 1;
    const bool is_beside = source->is_relative && !path_is_absolute(name + prefix);
    snprintf(out, GDAL_SOURCE_SIZE, "%s%s", is_beside ? part->folder : "", name);
    if (is_beside && prefix > 0 && !path_exists(out))
        snprintf(out, GDAL_SOURCE_SIZE, "%.*s%s%s", (int)prefix, name, part->folder, name + prefix);
}

static bool check_vrt_source(void *data, const VrtSource *source, Error *error)
{
    const Part *part = data;
    char name[GDAL_SOURCE_SIZE];
    if (strlen(source->name) >= PATH_SIZE - strlen(part->folder))
        return fail(error, "has a source whose name is too long");
    resolve(name, part, source);
    if (!source->is_raw)
        return check_source(part, name, error);
    if (!lies_within(name, part->folder))
        return fail_outside(source->name, error);
    add_input(part, name);
    return check_length(part, name, source->raw_end, error);
}

static bool check_vrt(Part *part, const cJSON *description, Error *error)
{
    const cJSON *domain = gdal_metadata(description, "xml:VRT");
    const char *xml = cJSON_GetStringValue(cJSON_IsArray(domain) ? domain->child : domain);
    return xml ? vrt_visit_sources(xml, check_vrt_source, part, error)
               : fail(error, "is a VRT whose sources GDAL does not list");
}

static bool check_whole(const Part *part, const char *name, const cJSON *description, Error *error)
{
    int64_t size;
    Error absent;
    FILE *stream = file_open(name, NOT_AN_INPUT, &size, &absent);
    const double length = whole_length_of(description, stream);
    if (stream)
        fclose(stream);
    return check_length(part, name, length, error);
}

/* In these formats the file that is opened is a label, which may name any other as its samples. */
static bool is_label(const char *driver)
{
    static const char *const drivers[] = {"PDS", "PDS4", "ISIS2", "ISIS3", "VICAR", "ERS",     "MRF",
                                          "NDF", "PAux", "ILWIS", "MFF",   "FAST",  "RRASTER", "PCIDSK"};
    for (int i = 0; i < COUNT_OF(drivers); i++)
        if (strcmp(driver, drivers[i]) == 0)
            return true;
    return false;
}

/* Ends with a NUL. False if it is no file on disk. */
static bool read_head(uint8_t head[GDAL_HEAD_SIZE + 1], const char *name)
{
    memset(head, 0, GDAL_HEAD_SIZE + 1);
    int64_t size;
    Error absent;
    FILE *stream = file_open(name, NOT_AN_INPUT, &size, &absent);
    if (!stream)
        return false;
    stream_read_at(stream, 0, head, GDAL_HEAD_SIZE);
    fclose(stream);
    return true;
}

static bool is_vrt(const uint8_t *head)
{
    return strstr((const char *)head, VRT_OPENING) != NULL;
}

static bool check_listed_file(const Part *part, const char *driver, const char *name, Error *error)
{
    add_input(part, name);
    if (strcmp(name, part->source) == 0 || strcmp(driver, "VRT") == 0)
        return true;
    if (is_label(driver) && !lies_within(name, part->folder))
        return fail_outside(name, error);
    /* A link beside a header of its own makes bare samples of whatever it leads to. */
    char home[PATH_SIZE];
    folder_of(home, name);
    if (part->depth > 0 && path_has_extension(name, ".hdr") && !is_virtual(name) &&
        !lies_within(part->source, home))
        return fail_outside(part->source, error);
    /* A mask, for one, may be a VRT. */
    uint8_t head[GDAL_HEAD_SIZE + 1];
    return !read_head(head, name) || !is_vrt(head) || check_source(part, name, error);
}

static bool check_described(Part *part, const cJSON *description, Error *error)
{
    const char *driver = gdal_text(description, "driverShortName");
    const cJSON *files = gdal_member(description, "files"), *file;
    /* A name that picks a grid is no path, but the first file is then that grid's. */
    const char *first = cJSON_GetStringValue(cJSON_GetArrayItem(files, 0));
    const bool is_path = path_exists(part->source) || is_virtual(part->source);
    const char *own_file = is_path ? part->source : first && strcmp(driver, "VRT") != 0 ? first : "";
    folder_of(part->folder, own_file);
    cJSON_ArrayForEach(file, files)
    {
        if (cJSON_IsString(file) && !check_listed_file(part, driver, file->valuestring, error))
            return false;
    }
    if (strcmp(driver, "VRT") == 0)
        return check_vrt(part, description, error);
    return check_whole(part, own_file, description, error);
}

/* A format with a signature holds its own cells. It needs no gdalinfo, which is slow for a mosaic's many
 * tiles. */
static bool add_if_self_contained(const Part *part, const char *source)
{
    uint8_t head[GDAL_HEAD_SIZE + 1];
    if (!read_head(head, source) || is_vrt(head) ||
        !(format_tiff.has_signature(head) || format_png.has_signature(head) ||
          format_asc.has_signature(head)))
        return false;
    add_input(part, source);
    char name[PATH_SIZE];
    for (int which = 0; which < WORLD_FILE_NAMES; which++) {
        world_file_name(name, source, which);
        add_input(part, name);
    }
    sidecar_name(name, source, ".prj");
    add_input(part, name);
    snprintf(name, sizeof name, "%s.aux.xml", source);
    add_input(part, name);
    /* Masks and overviews are maps in their own right. */
    static const char *const endings[] = {".msk", ".MSK", ".ovr", ".OVR"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        snprintf(name, sizeof name, "%s%s", source, endings[i]);
        if (read_head(head, name) && !format_tiff.has_signature(head))
            return false;
        add_input(part, name);
    }
    return true;
}

static bool check_source(const Part *parent, const char *source, Error *error)
{
    if (!inputs_add(parent->seen, source) || add_if_self_contained(parent, source))
        return true;
    if (parent->depth == MOST_DEPTH)
        return fail(error, "its sources are nested more than %d deep", MOST_DEPTH);
    Progress *progress = parent->reading->progress;
    if (source[0] == '-')
        return fail(error, "has a source whose name, %.200s, would be taken for an option", source);
    /* What is wrong with a source that GDAL cannot open is for the translation to say. */
    Error unopened;
    cJSON *description = gdal_describe(source, progress, &unopened);
    Part part = {
        .reading = parent->reading, .seen = parent->seen, .source = source, .depth = parent->depth + 1};
    const bool ok = description
                        ? check_described(&part, description, error) || fail_within(error, path_name(source))
                        : progress_report(progress, 0, 1, error);
    cJSON_Delete(description);
    return ok;
}

bool gdal_files_check(const Reading *reading, const char *source, const cJSON *description, Error *error)
{
    Inputs seen = {NULL};
    inputs_add(&seen, source);
    Part part = {.reading = reading, .seen = &seen, .source = source};
    const bool ok = check_described(&part, description, error);
    inputs_free(&seen);
    return ok;
}
