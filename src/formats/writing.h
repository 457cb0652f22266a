/* How heights become the numbers of a file, for every format that is written. Private to this folder. */
#pragma once

#include "formats/map_format.h"

/* What tells a missing cell from the rest. Whichever it is, the cell is stored as `missing`. */
typedef enum { MARK_NOTHING, MARK_BY_VALUE, MARK_BY_ALPHA } Marking;

struct Writing {
    const MapFile *file;
    const MapFormat *format;
    NumberType type;      /* NUMBER_U8, NUMBER_U16 or NUMBER_F32 */
    bool big_endian;      /* for RAW; the other formats have their own order */
    double scale, offset; /* a stored number is height * scale + offset */
    bool colour;          /* store the map's colours, with the height as their HSV value */
    bool flip_y;
    Marking marking;
    float missing;
    uint8_t *row; /* room for one row of the widest pixels */
};

enum { WRITING_MAX_PIXEL_SIZE = 8 };

int writing_channels(const Writing *writing);

/* Stored row `y`, good until the next call. */
uint8_t *writing_row(const Writing *writing, int y, bool big_endian);

/* The lowest number of an integer type that no cell would be stored as, or -1. */
int writing_unused_level(const Writing *writing);
