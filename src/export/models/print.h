/* The measures of a print, which the .stl writer and the forecast share. */
#pragma once

#include "export/job.h"

typedef struct {
    CellRect bounds; /* of the solid, in the cells of the map that was given */
    Cuts cuts;       /* counted from the corner of `bounds` */
    bool has_outline;
    Statistics heights; /* only its range is set */
    double zoom;        /* millimetres for a metre of land */
    double base;
    Millimetres size, tile; /* of the whole, and of the largest tile */
} Print;

/* The lowest and highest of the cells in `area` that are not missing, and the count of those that are. */
Statistics print_heights_in(const Heightmap *map, CellRect area);

/* For a rectangle of ground with those heights. */
bool print_measure(Print *print, const ExportJob *job, CellRect area, Statistics heights, Error *error);

/* For land with missing cells around it. `map` becomes the solid's own cells. */
bool print_cut_out(Print *print, const ExportJob *job, Heightmap *map, Error *error);

/* The fewest tiles that fit a common printer, or 0x0 if the whole does. */
Size print_suggested_tiles(const Print *print);
