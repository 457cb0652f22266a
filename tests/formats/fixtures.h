/* Heightmap files made without the product's writers, and checks on what is read from them. */
#pragma once

#include "formats/map_file.h"
#include "support/test.h"

/* One channel of one pixel of a fixture. */
typedef double Pattern(int x, int y, int channel);

double letter_f(int x, int y, int channel); /* 200 on 40; needs 24x32, and has no symmetry */
double plane(int x, int y, int channel);    /* 1000 + 37x + 11y */
double hills(int x, int y, int channel);    /* whole numbers from 0 to 65535, smooth but for a little grain */
double low_hills(int x, int y, int channel); /* the same from 0 to 255 */

/* A field left at 0 selects the simplest variant. */
typedef struct {
    int width, height;
    Pattern *pattern;
    const double *values; /* in place of a pattern: every channel of every pixel */
    NumberType type;      /* default u8 */
    int channels;         /* gray, gray and alpha, RGB or RGBA */
    int orientation;      /* JPEG, PNG and TIFF */
    bool big_endian;      /* RAW and TIFF */
    bool progressive;     /* progressive JPEG, interlaced PNG, run-length TGA, lossy WebP */
    bool planes, sparse;  /* TIFF; sparse: the first block is left out */

    const Rgb *palette; /* PNG and TIFF: an entry for each value that the bits can hold */
    const char *chunk;  /* PNG: "gAMA", "sRGB", "iCCP", or "tRNS", which hides the value 7 */
    int filter;         /* PNG: PNG_FILTER_SUB or one of its kin, for every row */
    int bits;           /* PNG and TIFF: 1, 2 or 4 */

    int tile, strip, compression, predictor; /* TIFF, as are the rest */
    const char *no_data, *metadata;
    double cell_size; /* in degrees from 10 E, 50 N; negative if the first row is the southernmost */
} Fixture;

double fixture_value(const Fixture *fixture, int x, int y, int channel);
void fixture_put(const Fixture *fixture, uint8_t *out, double value, bool big_endian);

/* In the format of the extension. */
void write_fixture(const char *path, Fixture fixture);
void write_tiff_fixture(const char *path, const Fixture *fixture);

/* The same 8-bit pattern in every format and its main variants. The list ends with NULL. */
const char *const *write_every_format(int side, Pattern *pattern);

/* A shell command line that makes an input, and must succeed. */
void prepare(const char *command);

/* Owned. */
uint8_t *bytes_of(const char *path, size_t *size);

MapFile read_with(const char *path, ReadOptions options);
MapFile read_map(const char *path);

/* These free the file. NaN matches NaN alone. */
void expect_pattern(MapFile file, int width, int height, Pattern *pattern, double slack);
void expect_values(MapFile file, const double *values, int count);
#define EXPECT_VALUES(file, ...)                                                                             \
    expect_values(file, (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__})))

/* On WGS 84 at 60 north, a degree is 111,412.3 m to the north and 55,800.0 m to the east. */
#define ASPECT_AT_60 (111412.3 / 55800.0)

static inline bool is_in_metres(const Heightmap *map)
{
    return map->ground.is_real && map->ground.metres_per_unit == 1;
}

bool has_note(const MapFile *file, const char *part);

/* The message must name the file and hold `cause`. */
void expect_refusal_with(const char *path, ReadOptions options, const char *cause);
void expect_refusal(const char *path, const char *cause);
