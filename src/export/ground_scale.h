/* How large a map is in the world. */
#pragma once

#include "formats/map_file.h"

typedef struct {
    double cell_width, cell_length; /* in metres, east to west and north to south */
    double metres_per_unit;         /* of height */
    bool known;                     /* otherwise a cell is taken as 1 metre, and so is a unit of height */
} GroundScale;

/* At the middle of the map. `cell_size` is in metres, and replaces the file's own unless it is 0. */
GroundScale ground_scale_of(const MapFile *file, double cell_size);

/* How much wider the cells of a row are than those of the middle one. It is 1 but for a map in degrees. */
double ground_scale_row_width(const MapFile *file, int row);
