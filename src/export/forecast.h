/* Says what an export would write, without writing it. The figures come from the export's own code. */
#pragma once

#include "export/export.h"

typedef struct {
    int file_count; /* inside the .zip, if it is one; export_file_name names them */
    Size tiles;     /* 1x1 for none */
    /* Tiles that would keep all of an oblong or oversized map for this engine, or fit a printer's bed. 0x0 if
     * it needs none. It does not depend on the tiles that were asked for. */
    Size suggested_tiles;

    CellRect covered;  /* the map's cells: the area, less what an engine crops or an outline leaves out */
    double kept_share; /* of the area: below 1 only where an engine crops it */
    CellSize ground;   /* the sides of `covered` in metres; 0x0 if the map has no true scale */
    Size grid;         /* samples, of all the tiles together; 0x0 for voxels */
    Size tile_grid;    /* of the largest tile */
    double
        exaggeration; /* before an engine's own limits; 0 if it does not apply, or there is no true scale */

    /* For .stl only. Heights include the base. */
    Millimetres print, tile; /* of all the tiles together, and of the largest */
    bool has_outline;        /* the land is cut out, and its tiles may be fewer than columns x rows */

    /* Where the tiles meet, as shares of `covered` from its north-west corner: from 0 up to 1. */
    float column_cuts[MAX_TILES_A_SIDE + 1], row_cuts[MAX_TILES_A_SIDE + 1];
    Cuts cuts; /* the same in samples, and the tiles that an outline misses */
} Forecast;

/* `terrain` is that of `file`'s map, and `look` gives the scenery. It fails as export_write would for options
 * that do not go together. A print costs one pass over the area's cells, and so does any edited map: call it
 * when a choice changes, not for each frame. */
bool export_forecast(Forecast *forecast, const MapFile *file, const Terrain *terrain, const char *path,
                     const ExportOptions *options, const View *look, Error *error);

/* The name, with no folder, of file `index` of the forecast's `file_count`. */
void export_file_name(char name[PATH_SIZE], const Forecast *forecast, const char *path,
                      const ExportOptions *options, int index);
