/* The land from straight above, as the game colours it: with its sea and rivers, but no light. */
#pragma once

#include "formats/picture.h"
#include "land/view.h"

/* Bits for what to paint. */
typedef enum {
    TOP_COLOURS = 1 << 0,
    TOP_DRY_BED = 1 << 1, /* the colours show the bed in place of the sea */
    TOP_HEIGHTS = 1 << 2,
    TOP_COVER = 1 << 3,  /* weights and water */
    TOP_RELIEF = 1 << 4, /* a lit photograph in place of the colours; it goes with no other */
    TOP_CLOSE = 1 << 5,  /* rivers are as a close view has them, and not fewer and wider to show from afar */
} TopParts;

typedef struct {
    const Heightmap *map;
    const View *look; /* gives the scenery, and needs no terrain */
    CellRect area;
    int max_side; /* in pixels; it is painted as finely as that allows */
    unsigned parts;
    Progress *progress; /* may be NULL */
    double share_left;  /* of the progress, for the work that follows */
} TopRequest;

/* In TopView's `water`, a cell is wet from WATER_WET up. The sea counts as just short of that, since heights
 * give its coast more exactly, and yet a river must reach it when these are blended. */
enum { WATER_SEA = 90, WATER_WET = 100 };

/* The arrays are owned, and NULL unless they were asked for. */
typedef struct {
    Picture picture; /* its size is always set */
    float *heights;  /* of each pixel's ground, or of the water over it */
    Rgba *weights;   /* of sand, grass, rock and snow, not yet summing to exactly 255 */
    uint8_t *water;
    int level;  /* a pixel stands for 2^level x 2^level cells */
    Cell inset; /* from the picture's corner to the area's, in cells */
    float sea;  /* as drawn, or as `water` has it; -INFINITY for none */
    Rgba earth; /* of the slab's cut sides */
} TopView;

/* The result must be freed even on failure. */
bool top_view_paint(TopView *top, const TopRequest *request, Error *error);
void top_view_free(TopView *top);

/* Texture coordinates for a place that is given in cells from the area's corner. */
static inline vec2s top_view_uv(const TopView *top, double x, double y)
{
    const double box = 1 << top->level;
    return (vec2s){{(float)((top->inset.x + x) / box / top->picture.width),
                    (float)((top->inset.y + y) / box / top->picture.height)}};
}
