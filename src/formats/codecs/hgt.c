/* SRTM .hgt: one degree of the Earth as big-endian 16-bit metres. The file's name gives its location. */
#include "formats/map_format.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

/* The name gives the south-west corner, as in N44W072. */
static bool parse_corner(const char *name, int *longitude, int *latitude)
{
    char north[2], degrees_north[3], east[2], degrees_east[4];
    if (sscanf(name, "%1[NSns]%2[0-9]%1[EWew]%3[0-9]", north, degrees_north, east, degrees_east) != 4)
        return false;
    *latitude = (int)strtol(degrees_north, NULL, 10) * (toupper(north[0]) == 'N' ? 1 : -1);
    *longitude = (int)strtol(degrees_east, NULL, 10) * (toupper(east[0]) == 'E' ? 1 : -1);
    return true;
}

static void locate(Georeference *place, const char *name, int64_t width, int64_t height)
{
    int longitude, latitude;
    if (width < 2 || height < 2 || !parse_corner(name, &longitude, &latitude))
        return;
    *place = (Georeference){
        .placed = true,
        .origin = {longitude, latitude + 1},
        .across = {1 / (double)(width - 1), 0},
        .down = {0, -1 / (double)(height - 1)},
        .point_cells = true,
        .in_degrees = true,
        /* A header, then the GeoTIFF keys for: geographic; points; WGS 84. */
        .key_count = 16,
        .keys = {1, 1, 0, 3, 1024, 0, 1, 2, 1025, 0, 1, 2, 2048, 0, 1, 4326},
    };
}

static bool read_hgt(MapReader *reader, Error *error)
{
    /* Beyond 50 degrees of latitude, some one-second tiles have half the columns. */
    enum { NARROW_WIDTH = 1801, NARROW_HEIGHT = 3601 };
    const bool narrow = reader->size == (int64_t)2 * NARROW_WIDTH * NARROW_HEIGHT;
    const int64_t side = llround(sqrt((double)reader->size / 2));
    const RasterLayout layout = {.width = narrow ? NARROW_WIDTH : side,
                                 .height = narrow ? NARROW_HEIGHT : side,
                                 .type = NUMBER_I16,
                                 .big_endian = true,
                                 .channels = 1,
                                 .has_no_data = true,
                                 .no_data = INT16_MIN};
    if (2 * layout.width * layout.height != reader->size)
        return fail(
            error, "is cut off, or is not an SRTM tile: %" PRId64 " bytes are not a square of 16-bit heights",
            reader->size);
    Georeference *place = &reader->file->place;
    locate(place, path_name(reader->name), layout.width, layout.height);
    snprintf(place->unit, sizeof place->unit, "m");
    reader->is_elevation = true;
    return reader_read_rows(reader, layout, 0, error);
}

const MapFormat format_hgt = {
    .name = "hgt",
    .extensions = {{.name = ".hgt"}},
    .heights_only = true,
    .read = read_hgt,
    .length_gives_shape = true,
    .max_cell_size = 2,
};
