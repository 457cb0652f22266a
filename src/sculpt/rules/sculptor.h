/* The sculpting tools: their settings, strokes and ramps, and changes to the whole map. */
#pragma once

#include "hydrology/erosion.h"
#include "sculpt/rules/brush.h"
#include "terrain/terrain.h"
#include "terrain/undo.h"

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

    Cell first, last; /* the start and the current end of the last stroke or line */
    float level;      /* the height that it flattens to */
    bool drawing_line, has_line;
    int stroke_ticks;

    Heightmap prepared; /* owned; the app's result for the next command that reshapes the whole map, or {0} */
} Sculptor;

/* The map that a stroke changes, and the view that scales it. */
typedef struct {
    Terrain *terrain;
    UndoHistory *history;
    float span;        /* of the view, in cells: a brush keeps its size on screen */
    float relief;      /* in cell widths a unit of height */
    bool as_version_1; /* brushes wrap on every map, and lift in step with their strength */
    Method method;
} SculptTarget;

void sculptor_init(Sculptor *sculptor);
const char *sculptor_tool_name(int tool);
/* In cells. */
float sculptor_radius(const Sculptor *sculptor, float span);
/* Paints for one tick, along the line from the last cell to this one. */
bool sculptor_paint(Sculptor *sculptor, const SculptTarget *target, Cell cell, Error *error);
/* An even slope from `first` to `last`, as wide as the brush. */
bool sculptor_lay_ramp(const Sculptor *sculptor, const SculptTarget *target, Error *error);

static inline bool sculptor_draws_lines(const Sculptor *sculptor)
{
    return sculptor->tool >= SCULPT_TOOL_RAMP;
}

/* Changes to the whole map, each one step to undo if the map is not too large. The slow part touches only a
 * copy, so that the app can do it in the background. */

typedef struct {
    float erosion; /* 0 to fill the voids instead */
    float sea;
    Method method;
} Reshaping;

static inline Reshaping reshaping_for(const Terrain *terrain, float erosion, Method method)
{
    return (Reshaping){erosion, survey_erosion_sea(&terrain->survey, method), method};
}

bool reshaping_can_be_undone(const Heightmap *map, const UndoHistory *history);
/* `parallel` and `progress` may be NULL. */
bool reshaping_run(Heightmap *copy, Reshaping reshaping, ParallelFor *parallel, Progress *progress,
                   Error *error);
/* If it cannot be undone, no earlier stroke can be either. */
bool reshaping_finish(const Heightmap *copy, Terrain *terrain, UndoHistory *history, Error *error);
