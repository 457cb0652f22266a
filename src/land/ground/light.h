/* Light over a small field of heights: the view's, never the map's. All lengths are in the field's cells. */
#pragma once

#include <cglm/types-struct.h>
#include <stdbool.h>

typedef struct {
    int columns, rows;
    const float *heights; /* row by row, like every array here */
    /* Whether the map's edge lies just before each column or row. Light does not cross it. */
    const bool *column_seams, *row_seams;
} Field;

/* The rise per column and per row. The cell must not be on the field's border. */
vec2s light_slope(const Field *field, int column, int row);

/* The height up to which each cell is in the shadow of others. */
void light_cast_shadows(const Field *field, vec3s towards_sun, float *shadows);

/* Ambient occlusion: how far each cell lies below the mean of those within `radius`: negative on ridges. */
void light_find_occlusion(const Field *field, int radius, float *occlusion, float *scratch);

/* Turns `distances`, 0 on land and large on water, into the distance to the nearest land. */
void light_spread_from_shore(const Field *field, float *distances);
