/* Guesses the shape of a headerless file from its length and its smoothness: real terrain is smooth. */
#pragma once

#include "formats/map_format.h"

/* A field that is 0 is unknown. */
typedef struct {
    int64_t width, height;
    NumberType type;
    ByteOrder order;
    bool may_be_signed; /* NUMBER_U16 came from the extension, which does not give the sign */
} RawShape;

/* Where the heights are in a file that may have three channels, or padding. */
typedef struct {
    int64_t size;    /* of the first channel, in bytes */
    NumberType type; /* unknown for a plain file */
    int channels;    /* 1 or 3 */
    bool in_planes;  /* one whole channel follows another; otherwise they are interleaved */
} RawPacking;

/* 0 if `cells` is not a square. */
int64_t raw_square_side(int64_t cells);

/* A power of two, or one more: the sides that game engines ask for. */
bool raw_is_engine_size(int64_t side);

/* Fills in every unknown of `shape` so that it covers the first channel, or fails with the shapes that fit.
 */
bool raw_guess_shape(RawShape *shape, const MapReader *reader, RawPacking packing, Error *error);
