/* Works out what nobody has said about a headerless file, from its length and its smoothness. */
#pragma once

#include "formats/codecs/raw/raw_probe.h"

/* 0 in any field is unknown. */
typedef struct {
    int64_t width, height;
    NumberType type;
    ByteOrder order;
    bool may_be_signed; /* NUMBER_U16 came from the extension, which says nothing of sign */
} RawShape;

/* 0 if `cells` is not a square. */
int64_t raw_square_side(int64_t cells);

/* A power of two, or one more: the sides that game engines ask for. */
bool raw_is_engine_size(int64_t side);

/* Fills in every unknown, or fails with the readings that fit. The shape it gives covers the whole file. */
bool raw_guess(RawShape *shape, RawProbe *probe, int64_t file_size, Error *error);
