#include "formats/codecs/gdal/gdal_formats.h"

#include "base/memory.h"
#include "platform/path.h"

#include <string.h>

typedef struct {
    const char *name;
    const char *extensions[5];
    const char *signatures[3];
    bool is_often_other; /* files of this extension are often no maps, or only label one */
} KnownFormat;

static const KnownFormat known[] = {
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

static const KnownFormat *by_extension(const char *path)
{
    for (int i = 0; i < COUNT_OF(known); i++)
        for (const char *const *extension = known[i].extensions; *extension; extension++)
            if (path_has_extension(path, *extension))
                return &known[i];
    return NULL;
}

const char *gdal_format_name(const char *path, const uint8_t *head)
{
    for (int i = 0; head && i < COUNT_OF(known); i++)
        for (const char *const *signature = known[i].signatures; *signature; signature++)
            if (memcmp(head, *signature, strlen(*signature)) == 0)
                return known[i].name;
    const KnownFormat *format = by_extension(path);
    return format ? format->name : NULL;
}

bool gdal_format_is_listed(const char *path)
{
    const KnownFormat *format = by_extension(path);
    return format && !format->is_often_other;
}
