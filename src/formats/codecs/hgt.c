/* SRTM .hgt: one degree of the Earth as big-endian 16-bit metres, its place given by its name. */
#include "formats/map_format.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The name of the south-west corner, as in N44W072. */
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

static bool read_hgt(Reading *reading, Error *error)
{
    /* Beyond 50 degrees of latitude, some one-second tiles have half the columns. */
    enum { NARROW_WIDTH = 1801, NARROW_HEIGHT = 3601 };
    const bool narrow = reading->size == (int64_t)2 * NARROW_WIDTH * NARROW_HEIGHT;
    const int64_t side = llround(sqrt((double)reading->size / 2));
    const RasterLayout layout = {.width = narrow ? NARROW_WIDTH : side,
                                 .height = narrow ? NARROW_HEIGHT : side,
                                 .type = NUMBER_I16,
                                 .big_endian = true,
                                 .channels = 1,
                                 .has_no_data = true,
                                 .no_data = INT16_MIN};
    if (2 * layout.width * layout.height != reading->size)
        return fail(
            error, "is cut off, or is not an SRTM tile: %" PRId64 " bytes are not a square of 16-bit heights",
            reading->size);
    Georeference *place = &reading->file->place;
    locate(place, path_name(reading->name), layout.width, layout.height);
    snprintf(place->unit, sizeof place->unit, "m");
    reading->says_metres = true;
    return reading_bare_rows(reading, layout, 0, error);
}

const MapFormat format_hgt = {.name = "hgt", .extensions = {".hgt"}, .heights_only = true, .read = read_hgt};
