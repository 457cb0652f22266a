/* Walks the files that GDAL will read for a map, and refuses those that are cut off or unsafe. */
#include "base/memory.h"
#include "formats/codecs/gdal_parts.h"
#include "formats/xml.h"
#include "platform/file.h"

#include <SDL_stdinc.h>
#include <string.h>

enum { MAX_DEPTH = 16, GDAL_HEAD_SIZE = 1024 /* what GDAL reads to identify a format */ };

/* The map that the user named, or one that it refers to. */
typedef struct {
    const MapReader *reader;
    Inputs *seen; /* GDAL's names of the maps that have been checked */
    const char *source;
    char folder[PATH_SIZE]; /* as GDAL sees it: links resolved, and ending with a slash */
    int depth;              /* 0 for the file that the user named */
} Dataset;

static bool check_source(const Dataset *parent, const char *source, Error *error);

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_virtual(const char *name)
{
    return starts_with(name, "/vsi");
}

/* Adds the file on disk to the inputs. `name` may be virtual, as in /vsizip/{/maps/a.zip}/a.bil. */
static void add_input(const Dataset *dataset, const char *name)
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
    if (path_exists(path) && !path_is_folder(path) && !path_same_file(path, dataset->reader->path))
        inputs_add(dataset->reader->inputs, path);
}

static void folder_of(char folder[PATH_SIZE], const char *name)
{
    char real[PATH_SIZE];
    path_absolute(real, name);
    path_beside(folder, real, "");
}

/* Whether the file is in the folder or below it, wherever links lead. A .zip holds no links. */
static bool is_inside(const char *name, const char *folder)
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
static int64_t size_of(const Dataset *dataset, const char *name)
{
    const MapReader *reader = dataset->reader;
    const char *member = starts_with(name, "/vsizip/{") ? strstr(name, "}/") : NULL;
    if (member && reader->archive)
        return archive_size_of(reader->archive, member + 2);
    int64_t size = -1;
    Error absent;
    FILE *stream = file_open(name, NOT_AN_INPUT, &size, &absent);
    if (stream)
        fclose(stream);
    return size;
}

static bool check_length(const Dataset *dataset, const char *name, double needed, Error *error)
{
    const int64_t size = size_of(dataset, name);
    return size < 0 || (double)size >= needed ||
           fail(error, "is cut off: %.200s has %.0f bytes of the %.0f that its header gives", path_name(name),
                (double)size, needed);
}

/* A file that a VRT, GDAL's XML mosaic, takes cells from. */
typedef struct {
    const char *name;
    bool is_relative; /* to the VRT's folder */
    bool is_raw;      /* any bytes in it are taken as samples; otherwise it is a map */
    double raw_end;   /* the length that a raw source must have */
} VrtSource;

/* A name may pick one grid of a file, as in NETCDF:"sea.nc":z. The folder then goes before the file's name.
 */
static void resolve(char out[GDAL_SOURCE_SIZE], const Dataset *dataset, const VrtSource *source)
{
    const char *name = source->name;
    size_t prefix = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    prefix = !source->is_raw && prefix > 1 && name[prefix] == ':' ? prefix + 1 : 0;
    if (prefix > 0 && strchr(name, '"'))
        prefix = strcspn(name, "\"") + 1;
    const bool is_beside = source->is_relative && !path_is_absolute(name + prefix);
    snprintf(out, GDAL_SOURCE_SIZE, "%s%s", is_beside ? dataset->folder : "", name);
    if (is_beside && prefix > 0 && !path_exists(out))
        snprintf(out, GDAL_SOURCE_SIZE, "%.*s%s%s", (int)prefix, name, dataset->folder, name + prefix);
}

static bool check_vrt_source(const Dataset *dataset, const VrtSource *source, Error *error)
{
    char name[GDAL_SOURCE_SIZE];
    if (strlen(source->name) >= PATH_SIZE - strlen(dataset->folder))
        return fail(error, "has a source whose name is too long");
    resolve(name, dataset, source);
    if (!source->is_raw)
        return check_source(dataset, name, error);
    if (!is_inside(name, dataset->folder))
        return fail_outside(source->name, error);
    add_input(dataset, name);
    return check_length(dataset, name, source->raw_end, error);
}

/* A VRTRawRasterBand element that is being parsed. */
typedef struct {
    int depth; /* of the element; 0 outside any */
    Text name;
    bool is_relative;
    double sample_size, image_offset, pixel_offset, line_offset;
} RawBand;

typedef struct {
    const Dataset *dataset;
    Error *error;
    bool ok;
    bool is_relative; /* of the last element that started */
    double width, height;
    RawBand raw;
} VrtParser;

static void on_vrt_start(const XmlParser *xml, void *data)
{
    VrtParser *parser = data;
    parser->is_relative = strtol(xml_attribute(xml, "relativeToVRT"), NULL, 10) != 0;
    if (xml_is(xml, "VRTDataset")) {
        parser->width = xml_number(xml, "rasterXSize");
        parser->height = xml_number(xml, "rasterYSize");
    }
    if (SDL_strcasecmp(xml_attribute(xml, "subClass"), "VRTRawRasterBand") == 0) {
        if (parser->raw.depth > 0 && parser->ok)
            parser->ok = fail(parser->error, "has a raw band within a raw band, which is not read");
        parser->raw.depth = xml->depth;
        parser->raw.sample_size = gdal_type_size(xml_attribute(xml, "dataType"));
    }
    /* ROOT_PATH would let the relative names in a nested VRT point into any folder. */
    if (xml_is(xml, "OOI") && SDL_strcasecmp(xml_attribute(xml, "key"), "ROOT_PATH") == 0 && parser->ok)
        parser->ok = fail(parser->error, "sets ROOT_PATH for one of its sources, which is not allowed");
}

static void read_raw_band_element(VrtParser *parser, const XmlParser *xml, const char *text)
{
    RawBand *raw = &parser->raw;
    if (xml_is(xml, "SourceFilename")) {
        text_append(&raw->name, "%s", text);
        raw->is_relative = parser->is_relative;
    } else if (xml_is(xml, "ImageOffset")) {
        raw->image_offset = strtod(text, NULL);
    } else if (xml_is(xml, "PixelOffset")) {
        raw->pixel_offset = strtod(text, NULL);
    } else if (xml_is(xml, "LineOffset")) {
        raw->line_offset = strtod(text, NULL);
    }
}

static void visit_source(VrtParser *parser, VrtSource source)
{
    parser->ok = parser->ok && check_vrt_source(parser->dataset, &source, parser->error);
}

static void end_raw_band(VrtParser *parser)
{
    RawBand *raw = &parser->raw;
    /* A step may be negative, as for rows that are stored from the bottom. */
    const double end = raw->image_offset + fmax(raw->line_offset * (parser->height - 1), 0) +
                       fmax(raw->pixel_offset * (parser->width - 1), 0) + raw->sample_size;
    if (raw->name.chars)
        visit_source(parser, (VrtSource){raw->name.chars, raw->is_relative, true, end});
    text_free(&raw->name);
    *raw = (RawBand){0};
}

static void on_vrt_end(const XmlParser *xml, const char *text, void *data)
{
    VrtParser *parser = data;
    if (xml->depth == parser->raw.depth)
        end_raw_band(parser);
    else if (parser->raw.depth > 0 && xml->depth == parser->raw.depth + 1)
        read_raw_band_element(parser, xml, text);
    else if (xml_is(xml, "SourceFilename") || xml_is(xml, "SourceDataset"))
        visit_source(parser, (VrtSource){.name = text, .is_relative = parser->is_relative});
}

/* Parses the XML as GDAL rewrites it, where each name has one spelling and every offset is given. File names
 * in it may be in any encoding. */
static bool check_vrt(const Dataset *dataset, const cJSON *description, Error *error)
{
    const cJSON *domain = gdal_metadata(description, "xml:VRT");
    const char *text = cJSON_GetStringValue(cJSON_IsArray(domain) ? domain->child : domain);
    if (!text)
        return fail(error, "is a VRT whose sources GDAL does not list");
    VrtParser parser = {.dataset = dataset, .error = error, .ok = true};
    XmlParser xml = {.on_start = on_vrt_start,
                     .on_end = on_vrt_end,
                     .data = &parser,
                     .ignore_case = true,
                     .any_encoding = true};
    if (!xml_parse(&xml, text) && parser.ok)
        parser.ok = fail(error, "is a VRT whose sources cannot be listed: %s", xml.error_reason);
    text_free(&parser.raw.name);
    return parser.ok;
}

static bool check_complete(const Dataset *dataset, const char *name, const cJSON *description, Error *error)
{
    int64_t size;
    Error absent;
    FILE *stream = file_open(name, NOT_AN_INPUT, &size, &absent);
    const double length = gdal_expected_length(description, stream);
    if (stream)
        fclose(stream);
    return check_length(dataset, name, length, error);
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

/* `head` ends with a NUL. False if `name` is not a file on disk. */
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
    return strstr((const char *)head, "<VRTDataset") != NULL;
}

static bool check_listed_file(const Dataset *dataset, const char *driver, const char *name, Error *error)
{
    add_input(dataset, name);
    if (strcmp(name, dataset->source) == 0 || strcmp(driver, "VRT") == 0)
        return true;
    if (is_label(driver) && !is_inside(name, dataset->folder))
        return fail_outside(name, error);
    /* A link with its own .hdr would turn any file that it points to into raw samples. */
    char home[PATH_SIZE];
    folder_of(home, name);
    if (dataset->depth > 0 && path_has_extension(name, ".hdr") && !is_virtual(name) &&
        !is_inside(dataset->source, home))
        return fail_outside(dataset->source, error);
    /* A listed file, such as a mask, may itself be a VRT. */
    uint8_t head[GDAL_HEAD_SIZE + 1];
    return !read_head(head, name) || !is_vrt(head) || check_source(dataset, name, error);
}

static bool check_described(Dataset *dataset, const cJSON *description, Error *error)
{
    const char *driver = json_string(description, "driverShortName");
    const cJSON *files = json_member(description, "files"), *file;
    /* A name that selects a grid is not a path, but the first listed file holds that grid. */
    const char *first = cJSON_GetStringValue(cJSON_GetArrayItem(files, 0));
    const bool is_path = path_exists(dataset->source) || is_virtual(dataset->source);
    const char *own_file = is_path ? dataset->source : first && strcmp(driver, "VRT") != 0 ? first : "";
    folder_of(dataset->folder, own_file);
    cJSON_ArrayForEach(file, files)
    {
        if (cJSON_IsString(file) && !check_listed_file(dataset, driver, file->valuestring, error))
            return false;
    }
    if (strcmp(driver, "VRT") == 0)
        return check_vrt(dataset, description, error);
    return check_complete(dataset, own_file, description, error);
}

/* TIFF, PNG and ASCII grids hold their own cells, so they need no gdalinfo, which is slow for a mosaic's many
 * tiles. */
static bool add_if_self_contained(const Dataset *dataset, const char *source)
{
    uint8_t head[GDAL_HEAD_SIZE + 1];
    if (!read_head(head, source) || is_vrt(head) ||
        !(format_tiff.has_signature(head) || format_png.has_signature(head) ||
          format_asc.has_signature(head)))
        return false;
    add_input(dataset, source);
    char name[PATH_SIZE];
    for (int which = 0; which < WORLD_FILE_NAMES; which++) {
        world_file_name(name, source, which);
        add_input(dataset, name);
    }
    sidecar_name(name, source, ".prj");
    add_input(dataset, name);
    snprintf(name, sizeof name, "%s.aux.xml", source);
    add_input(dataset, name);
    /* Masks and overviews are maps in their own right. */
    static const char *const endings[] = {".msk", ".MSK", ".ovr", ".OVR"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        snprintf(name, sizeof name, "%s%s", source, endings[i]);
        if (read_head(head, name) && !format_tiff.has_signature(head))
            return false;
        add_input(dataset, name);
    }
    return true;
}

static bool check_source(const Dataset *parent, const char *source, Error *error)
{
    if (!inputs_add(parent->seen, source) || add_if_self_contained(parent, source))
        return true;
    if (parent->depth == MAX_DEPTH)
        return fail(error, "its sources are nested more than %d deep", MAX_DEPTH);
    Progress *progress = parent->reader->progress;
    if (source[0] == '-')
        return fail(error, "has a source whose name, %.200s, would be taken for an option", source);
    /* If GDAL cannot open a source, gdal_translate will report it. */
    Error unopened;
    cJSON *description = gdal_describe(source, progress, &unopened);
    Dataset dataset = {
        .reader = parent->reader, .seen = parent->seen, .source = source, .depth = parent->depth + 1};
    const bool ok =
        description ? check_described(&dataset, description, error) || fail_within(error, path_name(source))
                    : progress_report(progress, 0, 1, error);
    cJSON_Delete(description);
    return ok;
}

bool gdal_check_files(const MapReader *reader, const char *source, const cJSON *description, Error *error)
{
    Inputs seen = {NULL};
    inputs_add(&seen, source);
    Dataset dataset = {.reader = reader, .seen = &seen, .source = source};
    const bool ok = check_described(&dataset, description, error);
    inputs_free(&seen);
    return ok;
}
