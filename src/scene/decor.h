/* What the mode adds to the view. It is the only way in which a mode's rules reach the picture of the land,
 * so the scene and the renderer need know no mode. {0} adds nothing. */
#pragma once

#include "base/colour.h"
#include "base/geometry.h"

#include <cglm/types-struct.h>

typedef struct {
    vec3s colour; /* 0 to 255 */
    float amount; /* 0 to 1 */
} Tint;

/* One box inside a highlight. */
typedef struct {
    Cell cell;
    int level;              /* of detail: 0 when a box is one cell */
    float distance, radius; /* from the highlight's centre, and of the highlight, in boxes */
} HighlightedBox;

/* A disc of ground that is tinted box by box, such as the brush's footprint. */
typedef struct {
    Tint (*tint)(const void *context, const HighlightedBox *box); /* NULL for no highlight */
    const void *context;
    Cell centre;
    float radius; /* in cells */
    int version;  /* must change when `tint` would give other colours, so that cached scenes are redrawn */
} Highlight;

/* Lines along the edges of cells, in a disc. */
typedef struct {
    Rgba (*colour)(const void *context, Cell cell, Cell beside); /* of that edge, or {0}; NULL for no kerbs */
    const void *context;
    Cell centre;
    float radius;
} Kerbs;

typedef enum { FIGURE_EXPLORER, FIGURE_FLAG, FIGURE_FADING_FLAG, FIGURE_BARE_POLE } FigureKind;

/* Something that stands on the land. Fractions run from 0 to 1. */
typedef struct {
    FigureKind kind;
    Cell cell;
    Cell from;      /* the explorer's last cell */
    float progress; /* through the explorer's hop, or a flag's fading */
    float slump;    /* of an explorer who is out of energy */
} Figure;

enum { MAX_FIGURES = 8 };

typedef struct BoardView BoardView;

typedef struct {
    const BoardView *board; /* a Headwaters board to show in place of the land, or NULL */
    /* Above 0, the land is drawn at this relief and its own sea level, whatever the scenery says, because the
     * rules depend on both. In cell widths for each unit of height. */
    float fixed_relief;
    Highlight highlight;
    Kerbs kerbs;                 /* drawn only with figures */
    Figure figures[MAX_FIGURES]; /* in drawing order */
    int figure_count;
    float gray, flash; /* strengths of those effects, which follow the player's own */
} Decor;
