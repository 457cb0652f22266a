/* Keeps a frame's boxes, and converts between their cells and pixels. */
#include "land/boxes/grid.h"

#include "base/maths.h"
#include "base/memory.h"

#include <cglm/struct/vec2.h>

Box *box_list_add(BoxList *list, int column, int row)
{
    if (list->count == list->capacity)
        list->items = reserve(list->items, &list->capacity, list->count + 1, sizeof(Box));
    Box *box = &list->items[list->count++];
    *box = (Box){.column = (uint16_t)column, .row = (uint16_t)row};
    return box;
}

void grid_free(Grid *grid)
{
    free(grid->boxes.items);
    free(grid->animated.items);
    free(grid->walls.items);
    lit_ground_free(&grid->ground);
    lit_ground_free(&grid->coarser);
    lit_ground_free(&grid->outline);
    *grid = (Grid){0};
}

/* Whether the ray through `pixel` hits the box, clipped to the slab, between its top and z = 0. */
static bool ray_hits_box(const Grid *grid, const Box *box, vec2s pixel)
{
    const Projection *projection = &grid->projection;
    const vec2s place = {{(float)box->column + 0.5F, (float)box->row + 0.5F}};
    const vec2s offset = glms_vec2_sub(pixel, projection_point(projection, place, box->top));
    if (fabsf(offset.x) > projection->diamond.x)
        return false;

    const vec2s on_top = projection_across_top(projection, offset);
    const vec2s low = glms_vec2_maxv(glms_vec2_sub(grid->lattice.low, place), (vec2s){{-0.5F, -0.5F}});
    const vec2s high = glms_vec2_minv(glms_vec2_sub(grid->lattice.high, place), (vec2s){{0.5F, 0.5F}});
    const vec2s one_pixel_down = projection_across_top(projection, (vec2s){{0, 1}});
    const vec2s to_high = glms_vec2_div(glms_vec2_sub(on_top, high), one_pixel_down);
    const vec2s to_low = glms_vec2_div(glms_vec2_sub(on_top, low), one_pixel_down);
    const float enters = max_float(max_float(to_high.x, to_high.y), 0);
    const float leaves = min_float(min_float(to_low.x, to_low.y), box->top * projection->rise);
    return enters <= leaves;
}

bool grid_pick(const Grid *grid, vec2s pixel, Cell *cell)
{
    for (size_t i = grid->boxes.count; i-- > 0;) {
        const Box *box = &grid->boxes.items[i];
        if (!(box->flags & BOX_PROP) && ray_hits_box(grid, box, pixel)) {
            const Cell corner = lattice_cell(&grid->lattice, box->column, box->row);
            const int half = (1 << grid->lattice.level) / 2;
            *cell = (Cell){corner.x + half, corner.y + half};
            return true;
        }
    }
    return false;
}

static float top_of(const Grid *grid, const View *view, Cell cell)
{
    const Terrain *terrain = view->terrain;
    const int level = grid->lattice.level;
    if (view->camera.look == LOOK_DIORAMA)
        return projection_z(&grid->projection,
                            terrain_surface_at(terrain, view_sea(view), level, cell).height);
    const Cell inside = {wrap(cell.x, terrain->map.width), wrap(cell.y, terrain->map.height)};
    return projection_classic_z(terrain, pyramid_height(&terrain->pyramid, level, inside.x, inside.y));
}

vec2s grid_cell_point(const Grid *grid, const View *view, Cell cell)
{
    const float z = top_of(grid, view, cell);
    const vec2s place = lattice_from_map(&grid->lattice, cell.x + 0.5, cell.y + 0.5);
    return projection_point(&grid->projection, (vec2s){{floorf(place.x) + 0.5F, floorf(place.y) + 0.5F}}, z);
}

bool grid_holds(const Grid *grid, Cell cell)
{
    return lattice_holds(&grid->lattice, lattice_from_map(&grid->lattice, cell.x + 0.5, cell.y + 0.5));
}

float grid_detail(const Grid *grid)
{
    return smooth_step(3, 15, 2 * grid->projection.diamond.x / lattice_box_cells(&grid->lattice));
}
