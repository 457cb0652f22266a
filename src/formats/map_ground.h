/* Fills in a map's Ground from what its file says, and keeps it true as the map changes. */
#pragma once

#include "formats/map_details.h"

/* The last step of reading. `says_metres` if the format or its tags call the heights metres above the sea. */
void map_ground_settle(MapFile *file, bool says_metres, const GroundRecord *record);

/* After the map and its place have moved to a grid whose cells are `step_x` by `step_y` of the old ones. */
void map_ground_regrid(MapFile *file, double step_x, double step_y);

/* What the user knows better. */
void map_ground_state_cell(MapFile *file, CellSize cell);
void map_ground_state_unit(MapFile *file, double metres_per_unit);

/* For each row, its cells' size as a multiple of the middle row's. In degrees, for one, they narrow towards a
 * pole. Owned. */
CellSize *map_ground_row_scales(const MapFile *file);
CellSize map_ground_row_scale(const MapFile *file, int row);

/* Adds a note for each guess, with the option that overrides it. */
void map_ground_note_guesses(MapFile *file);
