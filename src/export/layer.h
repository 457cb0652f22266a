/* Layers derived from a map's heights, cell for cell: drainage, slope, shading and colour. */
#pragma once

#include "formats/map_file.h"
#include "formats/picture.h"
#include "land/view.h"

typedef enum {
    LAYER_HEIGHTS,
    LAYER_FILLED,
    LAYER_FLOW,
    LAYER_SLOPE,
    LAYER_HILLSHADE, /* this and the rest are pictures */
    LAYER_NORMAL,
    LAYER_COLOUR,
    LAYER_COUNT
} Layer;

extern const char *const layer_names[LAYER_COUNT];

static inline bool layer_is_heights(Layer layer)
{
    return layer == LAYER_HEIGHTS || layer == LAYER_FILLED;
}

/* Replaces the file's heights with the values of a layer up to LAYER_HILLSHADE. Missing cells stay missing.
 */
bool layer_derive(MapFile *file, Layer layer, const Ground *scale, Error *error);

/* Red is east, green north and blue up, as OpenGL has it. A missing cell is level. */
bool layer_normals(Picture *picture, const MapFile *file, const Ground *scale, Error *error);

/* The land from straight above, in the colours that the game draws, with its sea and rivers but no light. */
typedef struct {
    Picture picture;
    float *heights; /* owned; of each pixel's ground, or of the water over it */
    int level;      /* a pixel stands for 2^level x 2^level cells */
    Cell inset;     /* from the picture's corner to the area's, in cells */
    float sea;      /* as drawn; -INFINITY for none */
    Rgba earth;     /* of the slab's cut sides */
} TopView;

/* Paints `area` of `map`, as finely as `max_side` pixels allow. `look` gives the scenery, and needs no
 * terrain. `progress` may be NULL. The result must be freed even on failure. */
bool top_view_paint(TopView *top, const Heightmap *map, const View *look, CellRect area, int max_side,
                    Progress *progress, Error *error);
void top_view_free(TopView *top);

/* Texture coordinates for a place that is given in cells from the area's corner. */
static inline vec2s top_view_uv(const TopView *top, double x, double y)
{
    const double box = 1 << top->level;
    return (vec2s){{(float)((top->inset.x + x) / box / top->picture.width),
                    (float)((top->inset.y + y) / box / top->picture.height)}};
}
