/* Small things built from boxes: trees, huts, birds, the explorer. */
#pragma once

#include "land/boxes/grid.h"

#include <cglm/struct.h>
#include <stdbool.h>

/* In box widths, about the foot of the thing. A list goes from back to front, and ends with a width of 0. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the tables of parts read best in this order
typedef struct {
    float x, y;         /* along the columns and the rows */
    float width, depth; /* likewise */
    float bottom, height;
    Rgb colour;      /* {0} for the placing's own */
    float lightness; /* what that is multiplied by; 0 for 1 */
    bool pointed;
} Part;

typedef struct {
    int column, row;
    vec2s shift; /* from the middle of that box: up to one either way */
    float z, size;
    Rgb colour;
    uint8_t sun;   /* as in a Box */
    uint8_t flags; /* besides BOX_PROP */
} Placing;

void parts_add(BoxList *boxes, const Part *parts, const Placing *placing);

/* At full size on top of a box of ground, in its light. */
static inline Placing placing_on(const Box *ground)
{
    return (Placing){
        .column = ground->column, .row = ground->row, .z = ground->top, .size = 1, .sun = ground->sun[3]};
}

Rgb rgb_scaled(Rgb colour, float factor);
