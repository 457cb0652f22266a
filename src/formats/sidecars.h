/* The small files that GIS programs keep beside a map: a world file (.tfw, .pgw...), a .prj, and GDAL's
 * .aux.xml. As in GDAL, the last overrides the map's own tags, and the first two only fill gaps. */
#pragma once

#include "base/text.h"
#include "formats/map_ground.h"

enum { SIDECAR_MAX_BYTES = 1 << 24 };

/* What a .aux.xml says about the first band. Starts as {0}. */
typedef struct {
    Georeference place;
    bool has_no_data;
    double no_data;
    char raw_shape[32];  /* our extension: "WxH TYPE ORDER", for a RAW file that would be guessed wrongly */
    GroundRecord record; /* our extension */
} AuxMetadata;

/* Error messages do not name the file. */
bool aux_parse(AuxMetadata *aux, const char *xml, Error *error);
bool world_file_parse(Georeference *place, const char *text, Error *error);

/* Overrides `place` with whatever the .aux.xml gives. */
void aux_apply(const AuxMetadata *aux, Georeference *place);

enum { WORLD_FILE_NAMES = 3 };

/* For a.tif: a.tfw, a.tifw and a.wld. */
void world_file_name(char out[PATH_SIZE], const char *map_path, int which);

/* The path with its extension replaced. */
void sidecar_name(char out[PATH_SIZE], const char *map_path, const char *extension);

/* Writes each sidecar that is needed for the map at `map_path`. Error messages name the file. */
bool sidecars_write(const AuxMetadata *aux, const char *map_path, Error *error);

/* A map or picture that is being written. The world file, header or overviews of an earlier file of that name
 * are stale, since readers would apply them to the new one. */
typedef struct {
    const char *path;
    const Georeference *place; /* from its tags or its own sidecars; NULL if it has none */
    const Inputs *inputs;      /* never replaced or removed */
} NewRaster;

/* Call before writing. Fails if a stale sidecar must stay, because it is an input or another map uses it. */
bool stale_sidecars_check(const NewRaster *raster, Error *error);

/* Removes the stale sidecars that need not stay. Call after writing the file, and before sidecars_write. */
bool stale_sidecars_remove(const NewRaster *raster, Error *error);
