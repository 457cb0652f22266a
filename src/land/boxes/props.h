/* Props are small models made of boxes, such as trees, huts and birds. */
#pragma once

#include "land/boxes/grid.h"

#include <cglm/struct.h>
#include <stdbool.h>

/* One box of a model, in box widths from the model's foot. A model lists its parts from back to front, and
 * ends with a width of 0. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the tables of parts read best in this order
typedef struct {
    float x, y;         /* along the columns and the rows */
    float width, depth; /* likewise */
    float bottom, height;
    Rgb colour;      /* {0} for the Placing's colour */
    float lightness; /* multiplies the colour; 0 means 1 */
    bool pointed;
} Part;

/* Where one copy of a model stands, and how it looks. */
typedef struct {
    int column, row;
    vec2s shift; /* from the middle of that box, up to 1 either way */
    float z, size;
    Rgb colour;
    uint8_t sun;   /* as in a Box */
    uint8_t flags; /* besides BOX_PROP */
} Placing;

extern const Part conifer_parts[], broadleaf_parts[], palm_parts[], cactus_parts[], hut_parts[], boat_parts[];

void parts_add(BoxList *boxes, const Part *parts, const Placing *placing);

/* A Placing at full size on top of a box of ground, lit like it. */
static inline Placing placing_on(const Box *ground)
{
    return (Placing){
        .column = ground->column, .row = ground->row, .z = ground->top, .size = 1, .sun = ground->sun[3]};
}

Rgb rgb_scaled(Rgb colour, float factor);

/* The size of the biome's props in this view, from 0 to 1. They shrink as the view widens, so none pops. */
float props_growth(const View *view, const Colouring *colouring, const Lattice *lattice);

/* Adds the prop, if there is one, that stands on the grid's last box. */
void props_add(Grid *grid, const View *view, const Colouring *colouring, int column, int row, float growth);
