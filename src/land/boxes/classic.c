#include "base/maths.h"
#include "base/memory.h"
#include "land/boxes/fill.h"

#include <string.h>

static Rgb colour_of(const Terrain *terrain, int level, Cell cell, float top)
{
    const Heightmap *map = pyramid_level(&terrain->pyramid, level);
    if (map->colours)
        return map->colours[heightmap_index(map, cell.x >> level, cell.y >> level)];
    const uint8_t gray = (uint8_t)(top * (255.0F / CLASSIC_BOX_HEIGHT) + 0.5F);
    return (Rgb){gray, gray, gray};
}

/* Adds a box unless nothing of it can be seen. `horizon` is the y from which nearer boxes cover its
 * strip of the picture, and is moved up to this box. */
static void add_box(Grid *grid, const Terrain *terrain, int column, int row, Cell cell, float *horizon)
{
    const Projection *projection = &grid->projection;
    const float height = pyramid_height(&terrain->pyramid, grid->lattice.level, cell.x, cell.y);
    const float top = projection_classic_z(terrain, height);
    const vec2s centre =
        projection_point(projection, (vec2s){{(float)column + 0.5F, (float)row + 0.5F}}, top);
    const float bottom = min_float(centre.y + projection->diamond.y + top * projection->rise, *horizon);
    if (isnan(height) || fabsf(2 * centre.x - (float)projection->size.width) >
                             (float)projection->size.width + 2 * projection->diamond.x)
        return;
    *horizon = min_float(*horizon, centre.y);
    if (bottom <= max_float(centre.y - projection->diamond.y, 0))
        return;

    Box *box = box_list_add(&grid->boxes, column, row);
    box->top = top;
    box->reach = (bottom - centre.y - projection->diamond.y) / projection->rise;
    box->colour = colour_of(terrain, grid->lattice.level, cell, top);
}

static void reverse(BoxList *list)
{
    for (size_t i = 0; i < list->count / 2; i++) {
        const Box box = list->items[i];
        list->items[i] = list->items[list->count - 1 - i];
        list->items[list->count - 1 - i] = box;
    }
}

/* Front to back, to learn what is hidden; then turned round for drawing. */
void classic_fill(Grid *grid, const Terrain *terrain)
{
    const Lattice *lattice = &grid->lattice;
    float *horizons = allocate((size_t)lattice->columns + (size_t)lattice->rows, sizeof *horizons);
    for (int i = 0; i < lattice->columns + lattice->rows; i++)
        horizons[i] = (float)grid->projection.size.height;

    for (int row = lattice->rows - 1; row >= 0; row--) {
        for (int column = lattice->columns - 1; column >= 0; column--) {
            const Cell cell = lattice_cell(lattice, column, row);
            const Cell inside = {wrap(cell.x, terrain->map.width), wrap(cell.y, terrain->map.height)};
            add_box(grid, terrain, column, row, inside, &horizons[column - row + lattice->rows]);
        }
    }
    free(horizons);
    reverse(&grid->boxes);
}
