/* A grid of heights, and what they mean in the world. */
#pragma once

#include "base/error.h"
#include "base/types.h"

#include <stddef.h>

/* Where a fact about the ground came from. */
typedef enum {
    FACT_UNKNOWN,
    FACT_GUESSED,
    FACT_FROM_PLACE, /* it follows from the georeferencing */
    FACT_STATED,     /* by a generator, an option, or the file's own record of its ground */
} FactSource;

/* In metres: east to west, and north to south. */
typedef struct {
    double width, length;
} CellSize;

/* How large a map's cells and heights are, and where its sea lies. Readers and generators fill this in, and
 * saves keep it. In {0} everything is unknown. */
typedef struct {
    CellSize cell; /* in the middle of the map */
    FactSource cell_source;
    double metres_per_unit; /* of height */
    FactSource unit_source;
    float sea; /* in the map's units. Where it is unknown, the survey guesses */
    FactSource sea_source;
    bool is_real; /* heights are elevations above that sea, and not just levels from black to white */
} Ground;

/* Marks the heights as real elevations in that unit, above a sea at 0. */
static inline void ground_set_elevations(Ground *ground, double metres_per_unit, FactSource source)
{
    ground->metres_per_unit = metres_per_unit;
    ground->unit_source = ground->sea_source = source;
    ground->sea = 0;
    ground->is_real = true;
}

/* Keeps only the cell size: for a layer, such as slope, whose values are not heights. */
static inline Ground ground_cells_only(const Ground *ground)
{
    return (Ground){.cell = ground->cell, .cell_source = ground->cell_source};
}

/* A cell's length over its width; 1 where that is unknown. */
static inline float ground_cell_aspect(const Ground *ground)
{
    return ground->cell_source ? (float)(ground->cell.length / ground->cell.width) : 1;
}

/* The height that is elevation 0. It is not 0 where elevations were scaled to a picture's gray levels. */
static inline float ground_datum(const Ground *ground)
{
    return ground->is_real ? ground->sea : 0;
}

static inline double ground_elevation(const Ground *ground, double height)
{
    return (height - ground_datum(ground)) * ground->metres_per_unit;
}

/* All that the game's rules know of a map besides its heights. Recordings and scores depend on these, so a
 * file must keep giving the same values even if its reader learns to fill in more of the Ground. */
typedef struct {
    bool is_real; /* the heights are elevations in a known unit */
    bool has_sea; /* a beacon round floods the map up to `sea`, and does not guess a level */
    float sea;
    float cell_aspect; /* a cell's length north to south over its width; 0 for square */
} PlayFacts;

/* For a Ground that was stated, not guessed. */
static inline PlayFacts play_facts_from(const Ground *ground, float cell_aspect)
{
    return (PlayFacts){ground->is_real, ground->sea_source != FACT_UNKNOWN, ground->sea, cell_aspect};
}

/* The version of the resizing, filling and erosion algorithms. Recordings, journals and links store what was
 * done to a map, not its heights, so a released version never changes. */
typedef enum {
    METHOD_CURRENT,
    METHOD_FIRST, /* isoterra 2.0's */
} Method;

/* The lower limit is for 32-bit browsers, which have room for 8193x8193 and everything derived from it. */
enum { HEIGHTMAP_MAX_SIDE = 65536, HEIGHTMAP_MAX_CELLS = SIZE_MAX > UINT32_MAX ? 400000000 : 70000000 };

/* What the source could hold. Integer maps keep their scale when they are saved. */
typedef enum { SAMPLES_U8, SAMPLES_U16, SAMPLES_SIGNED_OR_WIDE, SAMPLES_FLOAT } SampleType;

/* Heights in the source's own units, row by row from the north-west corner. */
typedef struct {
    int width, height;
    float *samples; /* owned; finite, or NaN where the cell is missing */
    Rgb *colours;   /* owned; NULL unless the source is a picture that is not gray */
    Ground ground;
    SampleType type;
    PlayFacts play;
} Heightmap;

/* Allocates zeroed samples. Sizes past the limits are refused before anything is allocated. */
bool heightmap_init(Heightmap *map, int64_t width, int64_t height, Error *error);
bool heightmap_check_size(int64_t width, int64_t height, Error *error);
void heightmap_free(Heightmap *map);

/* A zeroed map with the units of `like`, and with colours if it has them. On failure these three leave
 * nothing to free. */
bool heightmap_init_like(Heightmap *map, const Heightmap *like, Size size, Error *error);
/* Copies `area`, which must lie inside the map, with its units and colours. */
bool heightmap_crop(Heightmap *part, const Heightmap *map, CellRect area, Error *error);
/* Copies all the heights and their units, but no colours. */
bool heightmap_copy_heights(Heightmap *copy, const Heightmap *map, Error *error);

/* These copy the heights of `area`, which must lie inside the map, to and from a packed array of rows. */
void heightmap_read_area(const Heightmap *map, CellRect area, float *heights);
void heightmap_write_area(Heightmap *map, CellRect area, const float *heights);
/* The same between two maps of one size. */
void heightmap_copy_area(Heightmap *to, const Heightmap *from, CellRect area);

/* For a generator: the heights are metres above a sea at 0. */
void heightmap_set_metres(Heightmap *map);

static inline size_t heightmap_cells(const Heightmap *map)
{
    return (size_t)map->width * (size_t)map->height;
}

static inline CellRect heightmap_bounds(const Heightmap *map)
{
    return (CellRect){0, 0, map->width, map->height};
}

/* x and y must lie inside the map. */
static inline size_t heightmap_index(const Heightmap *map, int x, int y)
{
    return (size_t)y * (size_t)map->width + (size_t)x;
}

/* A cell's sides on the ground, as fractions of the longer one. */
typedef struct {
    float width, length;
} CellShape;

/* `aspect` is length over width, or 0 for square. */
CellShape cell_shape_of(float aspect);
CellShape heightmap_cell_shape(const Heightmap *map);

/* Any x and y are valid: the map repeats in both directions. */
float heightmap_at(const Heightmap *map, int64_t x, int64_t y);

/* Of the size and the heights alone, so it is the same in every file format. */
uint64_t heightmap_hash(const Heightmap *map);
