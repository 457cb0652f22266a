/* One dab of a brush on the map. Missing cells stay missing. */
#pragma once

#include "terrain/undo.h"

typedef enum { BRUSH_RAISE, BRUSH_LOWER, BRUSH_SMOOTH, BRUSH_FLATTEN, BRUSH_COUNT } BrushKind;

enum { BRUSH_MAX_RADIUS = 512 };

typedef struct {
    BrushKind kind;
    Cell centre;
    float radius;   /* in cells; those nearer than this are touched */
    float strength; /* 0 to 1 */
    float lift;     /* height that raising adds at the centre, at full strength */
    float level;    /* the height that flattening tends to */

    /* Along such an axis the dab stops at the edges of one repeat of the map; otherwise it wraps. */
    bool stops_x, stops_y;
    Cell home; /* any cell of that repeat */

    /* If not NULL, this replaces `kind`: it returns the new height of the cell at `offset` from the centre.
     */
    float (*reshape)(const void *context, Cell offset, float height);
    const void *context;
} Dab;

const char *brush_name(BrushKind kind);

/* How much of the brush's strength a cell gets: 1 at the centre, 0 from the radius on. */
float brush_weight(float radius, float dx, float dy);

/* Adds to the history's open stroke. Fails, changing nothing, if the dab could not be undone. */
bool brush_dab(Terrain *terrain, UndoHistory *history, const Dab *dab, Error *error);
