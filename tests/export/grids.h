/* Running `convert`, with GDAL to place what goes in and to read what comes out. */
#pragma once

#include "support/lands.h"
#include "support/test.h"

#include <cJSON.h>

/* Runs a command line that must succeed. */
#define must_run(...) check_success(run(__VA_ARGS__))
Outcome check_success(Outcome outcome);

/* What `isoterra convert ... --json` printed. It is valid until the next call. */
PRINTF_LIKE(1) const cJSON *convert(const char *format, ...);
double number_in(const cJSON *object, const char *name);
double setting_in(const cJSON *summary, const char *name);
bool has_note(const cJSON *summary, const char *words);

/* Takes the map, and writes it as a GeoTIFF whose north-west corner is at `west`, `north`. */
typedef struct {
    int epsg;
    double west, north, cell;
} Placing;
void save_placed(const char *path, Heightmap map, Placing placing);
#define UTM(cell) ((Placing){32618, 500000, 4000000, cell})

/* One band, counted from 1, with the numbers as they are stored. */
Heightmap gdal_read(const char *path, int band);
/* Bare little-endian samples of 16 bits. */
Heightmap gdal_read_raw(const char *path, int width, int height);
/* The outer edges, in the file's own coordinates. */
void assert_bounds(const char *path, double west, double north, double east, double south);

/* These free `map`. */
void assert_shape(Heightmap map, Shape *shape, double slack);
void assert_close_lands(Heightmap map, Heightmap wanted, int margin, double slack);

void flip_rows(Heightmap *map);

/* With Python's reader, which checks each member's checksum. The folder is emptied first. */
void unzip_to(const char *zip, const char *folder);
