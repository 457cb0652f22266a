/* Derives a map's Ground (cell size, height unit and sea level) from its file, and records it when the map is
 * written. */
#pragma once

#include "formats/map_file.h"
#include "terrain/heightmap.h"

/* The ground record holds what a file's own tags cannot. It is one line of KEY=VALUE words, stored under this
 * name in a TIFF's metadata, a PNG's text, an EXR's attributes, or the .aux.xml beside a RAW file.
 * docs/ground.md lists the keys. */
#define GROUND_RECORD_NAME "ISOTERRA"

enum { GROUND_RECORD_VERSION = 1, GROUND_RECORD_SIZE = 320 };

/* {0} means no record. */
typedef struct {
    int version;
    /* The size and type when it was written, to detect a program that changed them but kept the record. A
     * size of 0x0 matches any. */
    Size size;
    NumberType type;
    /* The file's transform only gives other programs the cell size. It is not a place on Earth. */
    bool has_local_grid;
    Ground ground;
    MapLook look;
} GroundRecord;

/* Gives "" if there is nothing to record. */
void ground_record_print(char text[GROUND_RECORD_SIZE], const GroundRecord *record);

/* Skips unknown keys and impossible values. */
GroundRecord ground_record_parse(const char *text);

/* The last step of reading. `is_elevation` means that the format or its tags give metres above sea level. */
void map_ground_resolve(MapFile *file, bool is_elevation, const GroundRecord *record);

/* Call after resampling the map and its georeference to cells of `step_x` by `step_y` old ones. */
void map_ground_regrid(MapFile *file, double step_x, double step_y);

/* Overrides from the user. */
void map_ground_state_cell(MapFile *file, CellSize cell);
void map_ground_state_unit(MapFile *file, double metres_per_unit);

/* Each row's cell size as a multiple of the middle row's; cells in degrees narrow towards a pole. The caller
 * frees the array. */
CellSize *map_ground_row_scales(const MapFile *file);
CellSize map_ground_row_scale(const MapFile *file, int row);

/* Adds a note for each guess, with the option that overrides it. */
void map_ground_note_guesses(MapFile *file);
