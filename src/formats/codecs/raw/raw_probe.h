/* Measures how smooth a headerless file would be under one reading or another. Land is smooth. */
#pragma once

#include "formats/map_format.h"

enum { PROBE_MAX_EXCERPTS = 8 };

/* Where a file's first channel is. */
typedef struct {
    int64_t size;    /* of that channel, in bytes */
    NumberType type; /* unknown for a plain file */
    int channels;    /* 1 or 3 */
    bool in_planes;  /* the channels follow each other whole; otherwise they take turns */
} RawPacking;

/* The whole of a small file, or excerpts spread over a large one. */
typedef struct {
    uint8_t *bytes; /* owned: `count` excerpts of `size` bytes */
    int count;
    int64_t size;
    int64_t offsets[PROBE_MAX_EXCERPTS]; /* in the file */

    NumberType type; /* the reading under test: the caller sets these two */
    bool big_endian;
} RawProbe;

/* Samples the first channel. Free the probe even if this fails. */
bool raw_probe_init(RawProbe *probe, const Reading *reading, RawPacking packing, Error *error);
void raw_probe_free(RawProbe *probe);

/* The mean bits in the difference of samples that lie `lag` apart. Infinite if there are none. */
double raw_probe_roughness(const RawProbe *probe, int64_t lag);

/* The same for the steps from the end of one row to the start of the next, if rows are `width` long. */
double raw_probe_row_ends(const RawProbe *probe, int64_t width);

/* Whether each byte comes twice, as when 8-bit values are widened to 16. */
bool raw_probe_bytes_doubled(const RawProbe *probe);

/* Whether 16-bit samples pass between 0 and 65535 in small steps, as signed ones do at the shore. */
bool raw_probe_looks_signed(const RawProbe *probe);
