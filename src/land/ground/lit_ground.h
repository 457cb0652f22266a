/* The diorama's ground at one level of detail, coloured and lit. It covers the lattice and a margin, so that
 * hills just out of view still cast shadows. The work depends on the view's size, never on the map's. */
#pragma once

#include "land/ground/colouring.h"
#include "land/projection.h"

/* light.c: light over a small field of heights. Lengths are in the field's cells. */

typedef struct {
    int columns, rows;
    const float *heights; /* row by row, like every array here */
    /* Whether a seam, the map's edge, lies just before each column or row. Light does not cross one. */
    const bool *column_seams, *row_seams;
} Field;

/* The rise per column and per row. The cell must not be on the field's border. */
vec2s light_slope(const Field *field, int column, int row);

/* The height up to which each cell is in the shadow of others. */
void light_cast_shadows(const Field *field, vec3s towards_sun, float *shadows);

/* Ambient occlusion: how far each cell lies below the mean height within `radius`. Negative on ridges. */
void light_find_occlusion(const Field *field, int radius, float *occlusion, float *scratch);

/* Turns `distances`, 0 on land and large on water, into the distance to the nearest land. */
void light_spread_from_shore(const Field *field, float *distances);

/* rivers.c: the rivers, box by box. */

/* The wavelength of ripples, in boxes. */
#define RIPPLE_BOXES 5.0F

/* The river at one box, or {0} for none. The first five fields run from 0 to 1. */
typedef struct {
    float cover; /* the fraction of the box under running water */
    float bank;  /* how strongly the bank is tinted green */
    float depth; /* 0 at the edge or in a brook, 1 in the middle of a large river */
    float foam;
    float phase; /* of the ripples: it grows downstream, and wraps */
    float level; /* the water's height */
    vec2s flow;  /* a unit vector downstream, in columns and rows */
} RiverSpot;

/* The boxes to paint rivers on: the lattice and its margin, row by row. */
typedef struct {
    const Lattice *lattice;
    int margin;
    RiverSpot *spots; /* zeroed */
    float span;       /* the view's width in cells: wide views omit small rivers */
    float relief;     /* cell widths for each unit of height, to find rapids */
    float width;      /* 1 for the usual */
} RiverLayer;

void rivers_paint(const RiverLayer *layer, const Waterways *waterways, const Terrain *terrain);

/* Ends rivers where they meet still water, and lowers the boxes under them to the water's level. The arrays
 * are laid out like `layer->spots`. */
void rivers_carve(const RiverLayer *layer, const Surface *surfaces, const Projection *projection, float *z);

/* Colours are from 0 to 255. */
typedef struct {
    vec3s shallows, deeps, lush;
    float lushness; /* 0 to 1: how much of `lush` a bank takes */
} RiverColours;

RiverColours rivers_colours(const Colouring *colouring);

/* Blends a box's river and bank into its ground colour. */
vec3s rivers_tint(const RiverColours *colours, vec3s ground, const RiverSpot *spot);

/* lit_ground.c: all of it together, with each box's colour and light. */

typedef struct {
    vec3s colour;   /* 0 to 255 */
    float facing;   /* direct light on the slope; level ground is 1 */
    float openness; /* ambient light; level ground is 1 */
    float slope;
} Shading;

/* Starts as {0}, and reuses its memory from frame to frame. Arrays are row by row, margin included. */
typedef struct {
    Lattice lattice;
    int margin, columns, rows;
    int *column_cells, *row_cells;  /* the map's x or y of each, wrapped */
    bool *column_seams, *row_seams; /* whether the map's edge lies just before each */
    Surface *surfaces;
    RiverSpot *rivers; /* NULL if rivers are not drawn */
    float *z, *shadows, *occlusion, *offshore;
    Shading *shading; /* not set in the margin */
    void *memory;
    size_t capacity;
} LitGround;

/* `projection` must be the one for `lattice`. */
void lit_ground_fill(LitGround *lit, const View *view, const Colouring *colouring, const Lattice *lattice,
                     const Projection *projection);
void lit_ground_free(LitGround *lit);

/* A poster has too many boxes for that, and is lit a patch at a time. Only shadows reach far, so they alone
 * are found for the whole lattice first. Of the arrays, that leaves `whole` with `z`, `shadows` and its axes.
 */
bool lit_ground_outline(LitGround *whole, const View *view, const Colouring *colouring,
                        const Lattice *lattice, const Projection *projection, Error *error);
/* `boxes` are columns and rows of `whole`. */
void lit_ground_fill_patch(LitGround *lit, const LitGround *whole, CellRect boxes, const View *view,
                           const Colouring *colouring, const Projection *projection);

/* Blends each box by `amount` towards its parent in the next coarser level. */
void lit_ground_merge(LitGround *lit, const LitGround *coarser, float amount);

/* Columns and rows count from the lattice's first box, so the margin has negative ones. */
static inline ptrdiff_t lit_ground_index(const LitGround *lit, int column, int row)
{
    return (ptrdiff_t)(row + lit->margin) * lit->columns + column + lit->margin;
}

static inline Cell lit_ground_cell(const LitGround *lit, int column, int row)
{
    const int along_columns = lit->column_cells[column + lit->margin];
    const int along_rows = lit->row_cells[row + lit->margin];
    return lit->lattice.column_step.x ? (Cell){along_columns, along_rows} : (Cell){along_rows, along_columns};
}
