/* Reading a map for a caller that needs only some of its cells, or wants them as they arrive. */
#pragma once

#include "formats/glimpse.h"
#include "formats/map_file.h"
#include "terrain/band.h"

/* Takes a map's rows as they are decoded, so that the map need never be held whole. Not every file can be
 * read that way, and a reader may find that out late, so the caller must look at `took_all`. */
typedef struct {
    /* False to have the map read as usual. */
    bool (*begin)(void *data, Size size);
    /* Called on several threads, in any order. The map has only the rows that this copies into it. */
    void (*take)(void *data, MapBand band, Heightmap *map);
    void *data;
    bool took_all; /* the result. If it is false, the map has been read as usual */
} BandTaker;

/* {0} asks for the whole map. */
typedef struct {
    CellRect crop; /* the part that will be kept; if it is empty, `area` is */
    MapArea area;
    BandTaker *bands;
    Glimpse *glimpse; /* it must have been cleared */
} MapRequest;

/* The map has its whole size, but cells outside the part may be left unread, so crop it before any use. */
bool map_file_read_as_asked(MapFile *file, const char *path, MapRequest request, const ReadOptions *options,
                            Inputs *inputs, Progress *progress, Error *error);
