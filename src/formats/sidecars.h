/* The small files that GIS programs keep beside a map: a world file (.tfw, .pgw...), a .prj, and GDAL's
 * .aux.xml. As in GDAL, the last overrides the map's own tags, and the first two only fill gaps. */
#pragma once

#include "base/text.h"
#include "formats/georeference.h"
#include "formats/ground_record.h"
#include "platform/file.h"

enum { SIDECAR_MAX_BYTES = 1 << 24 };

/* What a .aux.xml says of the first band. Starts as {0}. */
typedef struct {
    Georeference place;
    bool has_no_data;
    double no_data;
    char raw_shape[32];  /* isoterra's own: "WxH TYPE", for a RAW file whose content does not show it */
    GroundRecord record; /* also isoterra's own */
} AuxFacts;

/* Messages give the cause alone. */
bool aux_parse(AuxFacts *facts, const char *xml, Error *error);
bool world_file_parse(Georeference *place, const char *text, Error *error);

/* Lays what the facts give over `place`. */
void aux_apply(const AuxFacts *facts, Georeference *place);

enum { WORLD_FILE_NAMES = 3 };

/* For a.tif: a.tfw, a.tifw and a.wld. */
void world_file_name(char out[PATH_SIZE], const char *map_path, int which);
void sidecar_name(char out[PATH_SIZE], const char *map_path, const char *extension);

/* Writes those that have something to say about the map at `map_path`. Messages name the file. */
bool sidecars_write(const AuxFacts *facts, const char *map_path, Error *error);
