/* Writing a map for another program, in the format of the path's extension. Messages name the file. */
#pragma once

#include "formats/map_file.h"

/* {0} keeps as much of the heights as the format can. */
typedef struct {
    int bits; /* 8 or 16 for an integer file; 0 leaves it to the extension and the map */
    bool has_range;
    double low, high;     /* the heights to store as 0 and as white; low < high */
    bool flip_y;          /* the bottom row first */
    bool is_bare;         /* for an engine, which has no use for a record of the ground */
    const Inputs *inputs; /* files that the new one's sidecars must not replace; may be NULL */
} ConvertOptions;

/* What became of the heights. */
typedef struct {
    NumberType type;
    double scale, offset; /* a stored number is height * scale + offset */
    bool stretched;       /* low to high was spread over the whole of an integer type */
    double low, high;
    size_t clamped; /* cells outside that range */
    size_t missing;
    float missing_value;      /* what they are stored as */
    bool missing_marked;      /* whether the file says that they are missing */
    char lost[MAP_NOTE_SIZE]; /* a notice of what the source had and this file has not, or "" */
} Conversion;

/* Whether the extension names a format that can be written with these options. */
bool map_convert_check(const char *path, const ConvertOptions *options, Error *error);

bool map_convert(const MapFile *file, const char *path, const ConvertOptions *options, Conversion *conversion,
                 Error *error);
