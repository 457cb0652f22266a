/* How heights become the numbers of a file, for every format that is written. Private to this folder. */
#pragma once

#include "formats/map_format.h"

struct Writing {
    const MapFile *file;
    const MapFormat *format;
    NumberType type;
    bool big_endian;                    /* for RAW; the other formats have their own order */
    double scale, offset;               /* a stored number is height * scale + offset */
    double stated_scale, stated_offset; /* what the file tells its readers to apply, as in a Georeference */
    bool flip_y;

    int channels;
    bool colour, alpha;         /* as in a RasterLayout. A missing cell's alpha is 0 */
    const StoredPixels *source; /* gives every number that no edit touched; may be NULL */
    double gain;                /* what those are multiplied by */

    bool has_no_data; /* `missing` marks a cell as missing */
    double missing;   /* what such a cell is stored as */

    GroundRecord record;

    double *numbers; /* room for a row, twice: before and after it is encoded */
    uint8_t *row;
};

/* Stored row `y`, good until the next call. */
uint8_t *writing_row(const Writing *writing, int y, bool big_endian);

/* The place of the rows as they are written, and their scale. */
Georeference writing_place(const Writing *writing);

/* What the file must record of the map's ground and look, given whether it keeps its place. */
GroundRecord writing_record(const Writing *writing, bool keeps_place);

/* The lowest number of an 8- or 16-bit unsigned type that no cell would be stored as, or -1. */
int writing_unused_level(const Writing *writing);

/* Whether reading the file would give back every height, with none rounded or clamped. */
bool writing_is_exact(const Writing *writing);
