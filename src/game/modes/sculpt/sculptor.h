/* The tool in the player's hand. */
#pragma once

#include "terrain/brush.h"

enum { BRUSH_SIZES = 12, BRUSH_STRENGTHS = 10 };

/* The first four are the BrushKinds. */
typedef enum {
    SCULPT_TOOL_ERODE = BRUSH_COUNT,
    SCULPT_TOOL_RAMP,
    SCULPT_TOOL_RULER,
    SCULPT_TOOL_COUNT
} SculptTool;

typedef struct {
    int tool;           /* a BrushKind or a SculptTool */
    int size, strength; /* from 1 to BRUSH_SIZES and BRUSH_STRENGTHS */
    float typed_level;  /* to flatten to; NaN for the height at which each stroke starts */
    float erosion;      /* for the whole map, from 0 to 1 */

    Cell first, last; /* where the last stroke or line began, and has got to */
    float level;      /* the height that it flattens to */
    bool drawing_line, has_line;
    int stroke_ticks;

    Heightmap prepared; /* owned; the app's result for the next command that reshapes the whole map, or {0} */
} Sculptor;

/* Where a stroke goes. */
typedef struct {
    Terrain *terrain;
    UndoHistory *history;
    float span;        /* of the view, in cells: a brush keeps its size on screen */
    float relief;      /* in cell widths a unit of height */
    bool as_version_1; /* brushes wrap on every map, and lift in step with their strength */
    Method method;
} Workpiece;

void sculptor_init(Sculptor *sculptor);
const char *sculptor_tool_name(int tool);
/* In cells. */
float sculptor_radius(const Sculptor *sculptor, float span);
/* One tick of painting, along the line from the last. */
bool sculptor_paint(Sculptor *sculptor, const Workpiece *piece, Cell cell, Error *error);
/* An even slope from `first` to `last`, as wide as the brush. */
bool sculptor_lay_ramp(const Sculptor *sculptor, const Workpiece *piece, Error *error);

static inline bool sculptor_draws_lines(const Sculptor *sculptor)
{
    return sculptor->tool >= SCULPT_TOOL_RAMP;
}
