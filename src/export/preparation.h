/* Gets maps ready for use after they are read: joins tiles, crops, resizes, repairs, erodes, and fits a
 * drape. */
#pragma once

#include "formats/map_file.h"
#include "land/view.h"
#include "terrain/resample.h"

/* What is done to a map after it is read or generated, in the order of these fields. {0} does nothing. */
typedef struct {
    CellRect crop; /* empty for the whole map */
    MapArea area;  /* the same */
    bool despike, fill_voids;
    Size size;              /* 0x0 to keep it */
    CellSize cell;          /* 0x0 for the map's own */
    double metres_per_unit; /* 0 for the map's own */
    float erosion;          /* 0 to 1 */
    Method method;
} Preparation;

static inline bool preparation_crops(const Preparation *preparation)
{
    return preparation->crop.x1 > 0 || preparation->area.north > preparation->area.south;
}

/* Adds a note to the file for each repair. `progress` may be NULL. On failure the file is freed. */
bool preparation_apply(const Preparation *preparation, MapFile *file, Progress *progress, Error *error);

/* These put a file's map on another grid, with its colours and georeferencing. On failure it is unchanged. An
 * area that reaches past the map is a usage error. */
bool reshape_crop(MapFile *file, CellRect area, Error *error);

bool reshape_check_area(const Heightmap *map, CellRect area, Error *error);

bool reshape_resample(MapFile *file, Size size, Resampling how, Error *error);

/* Makes the georeference that of a grid which lies on the old one as `how` says. */
void reshape_move_place(Georeference *place, Resampling how);

/* Swaps in `map`, whose cells lie on the old grid as `how` says. */
void reshape_adopt(MapFile *file, Heightmap map, Resampling how);

/* One of several georeferenced maps to be joined. */
typedef struct {
    const char *name; /* for messages */
    MapFile file;
} Tile;

/* What a tile's header says. */
typedef struct {
    const char *name;
    Size size;
    const Georeference *place;
} TileShape;

static inline TileShape tile_shape(const Tile *tile)
{
    return (TileShape){tile->name, {tile->file.map.width, tile->file.map.height}, &tile->file.place};
}

/* Refuses tiles that would make too large a map, before any is read. Other faults are left to tiles_join. */
bool tiles_check_size(const TileShape *tiles, int count, Error *error);

/* For each tile, the cells that the preparation's crop needs; at least one, and all if it has no crop or the
 * tiles cannot be joined. */
void tiles_find_parts(CellRect *parts, const TileShape *tiles, int count, const Preparation *preparation);

/* Joins tiles of one grid into one map, which has heights only within the preparation's crop. Where they
 * overlap, the first that has a height gives it. Cells that none covers are missing. Tiles with wider columns
 * are resampled in place. The caller frees the tiles, and on success `joined`. */
bool tiles_join(MapFile *joined, Tile *tiles, int count, const Preparation *preparation, Error *error);

/* Finds where a drape lies on a map: by their georeferencing if both have it, and then fails if they do not
 * overlap. Otherwise the drape is stretched over the map, or over the map as it was before a crop if it has
 * that shape. Messages do not name the file. */
bool drape_fit(DrapeFit *fit, const MapFile *drape, const MapFile *map, Error *error);
