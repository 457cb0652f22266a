/* The table of formats, and lookups by extension and by signature. */
#include "formats/map_format.h"

#include "base/memory.h"

#include <string.h>

#define FORMAT_INDEX(name) INDEX_OF_##name,
#define FORMAT_ROW(name) &format_##name,
enum { MAP_FORMATS(FORMAT_INDEX) FORMAT_COUNT };
static const MapFormat *const formats[FORMAT_COUNT] = {MAP_FORMATS(FORMAT_ROW)};

static const MapExtension *find_extension(const MapFormat *format, const char *path)
{
    for (const MapExtension *extension = format->extensions; extension->name; extension++)
        if (path_has_extension(path, extension->name))
            return extension;
    return NULL;
}

const MapFormat *map_format_for_extension(const char *path)
{
    for (int i = 0; i < FORMAT_COUNT; i++)
        if (find_extension(formats[i], path))
            return formats[i];
    return NULL;
}

const MapFormat *map_format_for_signature(const uint8_t head[HEAD_SIZE])
{
    for (int i = 0; i < FORMAT_COUNT; i++)
        if (formats[i]->has_signature && formats[i]->has_signature(head))
            return formats[i];
    return NULL;
}

NumberType map_extension_type(const char *path)
{
    const MapFormat *format = map_format_for_extension(path);
    return format ? find_extension(format, path)->type : NUMBER_UNKNOWN;
}

/* Lists the writable extensions, as in ".png, .tif or .exr". A second spelling, such as .tiff, is left out.
 */
static Text list_writable(bool depth_is_free, const char *conjunction)
{
    const char *names[FORMAT_COUNT * COUNT_OF(formats[0]->extensions)];
    int count = 0;
    for (int i = 0; i < FORMAT_COUNT; i++) {
        const MapExtension *first = formats[i]->extensions;
        for (const MapExtension *extension = first; formats[i]->write && extension->name; extension++)
            if ((extension == first || extension->type != first->type) && !(depth_is_free && extension->type))
                names[count++] = extension->name;
    }
    Text list = {0};
    for (int i = 0; i < count; i++)
        text_append(&list, "%s%s", i == 0 ? "" : i == count - 1 ? conjunction : ", ", names[i]);
    return list;
}

bool map_format_check_writable(const char *path, int bits, Error *error)
{
    const MapFormat *format = map_format_for_extension(path);
    const NumberType type = map_extension_type(path);
    Text list;
    if (!format || !format->write) {
        list = list_writable(false, " or ");
        error_set(error, "%s: the name must end in %s", path, list.chars);
    } else if (bits && type && type != number_type_of(NUMBER_UNSIGNED, bits)) {
        list = list_writable(true, " and ");
        error_set(error, "%s: holds %s samples; --depth is for %s", path, number_name(type), list.chars);
    } else {
        return true;
    }
    text_free(&list);
    return false;
}

/* Enough about GDAL's formats to list their files and name them in messages when GDAL is not installed. */
typedef struct {
    const char *name;
    const char *extensions[5];
    const char *signatures[3];
    bool is_often_other; /* files with this extension are often not maps, or only labels for one */
} GdalFormat;

static const GdalFormat gdal_formats[] = {
    {"netCDF", {".nc", ".nc4", ".cdf"}, {"CDF\1", "CDF\2"}, false},
    {"HDF5", {".h5", ".bag"}, {"\x89HDF"}, false},
    {"BIL or ENVI", {".bil", ".bip", ".bsq", ".flt"}, {0}, false},
    {"ENVI", {".envi", ".dat"}, {0}, true},
    {"DTED", {".dt0", ".dt1", ".dt2"}, {"UHL1"}, false},
    {"XYZ", {".xyz"}, {0}, false},
    {"CSV", {".csv"}, {0}, true},
    {"Binary Terrain", {".bt"}, {"binterr"}, false},
    {"Terragen", {".ter"}, {"TERRAGEN"}, false},
    {"USGS DEM", {".dem"}, {0}, false},
    {"PDS", {".lbl", ".pds", ".cub"}, {"PDS_VERSION_ID", "ODL_VERSION_ID"}, true},
    {"PDS or ERDAS Imagine", {".img"}, {"EHFA_HEADER"}, false},
    {"ER Mapper", {".ers"}, {"DatasetHeader"}, true},
    {"VRT", {".vrt"}, {"<VRTDataset"}, false},
    {"Surfer or GMT grid", {".grd"}, {"DSAA", "DSBB"}, false},
    {"GRASS ASCII", {0}, {"north:"}, false},
    {"SAGA grid", {".sdat"}, {0}, false},
    {"Idrisi", {".rst"}, {0}, true},
    {"Arc/Info grid", {".adf"}, {0}, true},
    {"L3DT heightfield", {".hf2"}, {0}, false},
    {"JPEG 2000", {".jp2"}, {0}, true},
    {"GeoPackage", {".gpkg"}, {0}, true},
};

static const GdalFormat *gdal_format_for_extension(const char *path)
{
    for (int i = 0; i < COUNT_OF(gdal_formats); i++)
        for (const char *const *extension = gdal_formats[i].extensions; *extension; extension++)
            if (path_has_extension(path, *extension))
                return &gdal_formats[i];
    return NULL;
}

const char *gdal_format_name(const char *path, const uint8_t *head)
{
    for (int i = 0; head && i < COUNT_OF(gdal_formats); i++)
        for (const char *const *signature = gdal_formats[i].signatures; *signature; signature++)
            if (memcmp(head, *signature, strlen(*signature)) == 0)
                return gdal_formats[i].name;
    const GdalFormat *format = gdal_format_for_extension(path);
    return format ? format->name : NULL;
}

bool gdal_extension_is_map(const char *path)
{
    const GdalFormat *format = gdal_format_for_extension(path);
    return format && !format->is_often_other;
}

bool map_file_is_candidate(const char *path)
{
    char inner[PATH_SIZE];
    sidecar_name(inner, path, "");
    if (path_has_extension(path, ".gz") || path_has_extension(path, ".zip"))
        path = inner;
    return map_format_for_extension(path) || gdal_extension_is_map(path);
}

const char *map_file_format_name(const MapFile *file)
{
    if (file->gdal_driver[0])
        return file->gdal_driver;
    return file->format ? file->format->name : "generated";
}
