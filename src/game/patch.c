#include "game/patch.h"

#include "base/maths.h"
#include "base/memory.h"
#include "terrain/daylight.h"

#include <cglm/struct.h>

static void *take(char **memory, size_t count, size_t size)
{
    void *array = *memory;
    *memory += count * size;
    return array;
}

static void make_room(Patch *patch)
{
    const size_t columns = (size_t)patch->columns, rows = (size_t)patch->rows, cells = columns * rows;
    const size_t bytes = cells * (sizeof(Surface) + 4 * sizeof(float) + sizeof(Shading)) +
                         (columns + rows) * (sizeof(int) + sizeof(bool));
    char *memory = patch->memory = reserve(patch->memory, &patch->capacity, bytes, 1);
    patch->surfaces = take(&memory, cells, sizeof(Surface));
    patch->shading = take(&memory, cells, sizeof(Shading));
    patch->z = take(&memory, cells, sizeof(float));
    patch->shadows = take(&memory, cells, sizeof(float));
    patch->hollows = take(&memory, cells, sizeof(float));
    patch->offshore = take(&memory, cells, sizeof(float));
    patch->column_cells = take(&memory, columns, sizeof(int));
    patch->row_cells = take(&memory, rows, sizeof(int));
    patch->column_seams = take(&memory, columns, sizeof(bool));
    patch->row_seams = take(&memory, rows, sizeof(bool));
}

void patch_free(Patch *patch)
{
    free(patch->memory);
    *patch = (Patch){0};
}

static void find_lines(Patch *patch, const Terrain *terrain, bool columns)
{
    const Cell step = columns ? patch->lattice.column_step : patch->lattice.row_step;
    const int size = step.x ? terrain->map.width : terrain->map.height;
    const bool has_seam = step.x ? terrain->survey.seam_x : terrain->survey.seam_y;
    int *cells = columns ? patch->column_cells : patch->row_cells;
    bool *seams = columns ? patch->column_seams : patch->row_seams;
    for (int i = 0; i < (columns ? patch->columns : patch->rows); i++) {
        const Cell cell = lattice_cell(&patch->lattice, i - patch->margin, i - patch->margin);
        cells[i] = wrap(step.x ? cell.x : cell.y, size);
        seams[i] = has_seam && i > 0 && (cells[i] - cells[i - 1]) * (step.x + step.y) < 0;
    }
}

static void sample(Patch *patch, const Colouring *colouring, const Projection *projection)
{
    const int margin = patch->margin;
    ptrdiff_t i = 0;
    for (int row = -margin; row < patch->rows - margin; row++) {
        for (int column = -margin; column < patch->columns - margin; column++, i++) {
            const Cell cell = patch_cell(patch, column, row);
            const Surface surface =
                terrain_surface(colouring->terrain, colouring->sea, patch->lattice.level, cell.x, cell.y);
            patch->surfaces[i] = surface;
            patch->z[i] = projection_z(projection, surface.height);
            patch->offshore[i] = surface.water ? (float)margin : 0;
        }
    }
}

/* How far ambient light and shallows reach, in boxes: further on the map as the view widens, but
 * less far across the slab. */
static float reach_of_light(const Game *game, const Lattice *lattice)
{
    return 8 * sqrtf(max_float(camera_span(&game->camera), DEFAULT_GRID) / DEFAULT_GRID) /
           lattice_box_cells(lattice);
}

static void shade(Patch *patch, const Field *field, const Game *game, const Colouring *colouring, vec3s sun)
{
    const float reach = reach_of_light(game, &patch->lattice);
    const float shallows = clamp_float(reach, 2.5F, (float)patch->margin);
    const int radius = clamp_int((int)reach / 2, 3, patch->margin);
    const float exaggeration = game->mode == MODE_ROUND ? 1 : game->scenery.relief;
    light_find_hollows(field, radius, patch->hollows, patch->shadows);
    light_cast_shadows(field, sun, patch->shadows);
    light_spread_from_shore(field, patch->offshore);

    for (int row = 0; row < patch->lattice.rows; row++) {
        for (int column = 0; column < patch->lattice.columns; column++) {
            const ptrdiff_t i = patch_index(patch, column, row);
            const Cell cell = patch_cell(patch, column, row);
            const bool water = patch->surfaces[i].water;
            const vec2s slope =
                water ? glms_vec2_zero() : light_slope(field, column + patch->margin, row + patch->margin);
            const float steepness = glms_vec2_norm(slope);
            const float catches =
                (sun.z - slope.x * sun.x - slope.y * sun.y) / sqrtf(1 + steepness * steepness);
            const Spot spot = {patch->surfaces[i],
                               cell.x,
                               cell.y,
                               patch->lattice.level,
                               steepness / exaggeration,
                               clamp_float((patch->offshore[i] - 1) / (shallows - 1), 0, 1)};
            patch->shading[i] = (Shading){
                .colour = colouring_at(colouring, &spot),
                .facing = clamp_float(1 + (catches - sun.z) * (catches > sun.z ? 1.1F : 1.9F), 0, 1.6F),
                .openness =
                    clamp_float(1 - patch->hollows[i] / (float)radius * (water ? 0.3F : 0.75F), 0.7F, 1.06F),
                .slope = spot.slope,
            };
        }
    }
}

void patch_fill(Patch *patch, const Game *game, const Colouring *colouring, const Lattice *lattice,
                const Projection *projection)
{
    patch->lattice = *lattice;
    patch->margin = 8 + min_int(lattice->columns, lattice->rows) / 16;
    patch->columns = lattice->columns + 2 * patch->margin;
    patch->rows = lattice->rows + 2 * patch->margin;
    make_room(patch);
    find_lines(patch, game->terrain, true);
    find_lines(patch, game->terrain, false);
    sample(patch, colouring, projection);

    const Field field = {patch->columns, patch->rows, patch->z, patch->column_seams, patch->row_seams};
    shade(patch, &field, game, colouring, daylight_at(game->scenery.hour).towards_sun);
}

void patch_merge(Patch *patch, const Patch *coarser, float amount)
{
    const Lattice *lattice = &patch->lattice;
    const Cell first = lattice_cell(lattice, 0, 0);
    const double middle = lattice_box_cells(lattice) / 2.0;
    const vec2s start = lattice_place(&coarser->lattice, first.x + middle, first.y + middle);

    /* The ring around the lattice goes along, as the boxes on its edge look at it. */
    for (int row = -1; row <= lattice->rows; row++) {
        for (int column = -1; column <= lattice->columns; column++) {
            const int parent_column =
                clamp_int((int)(start.x + (float)column / 2), 0, coarser->lattice.columns - 1);
            const int parent_row = clamp_int((int)(start.y + (float)row / 2), 0, coarser->lattice.rows - 1);
            const ptrdiff_t i = patch_index(patch, column, row);
            const ptrdiff_t parent = patch_index(coarser, parent_column, parent_row);
            patch->z[i] = lerp(patch->z[i], 2 * coarser->z[parent], amount);
            patch->shadows[i] = lerp(patch->shadows[i], 2 * coarser->shadows[parent], amount);
            if (row < 0 || column < 0 || row == lattice->rows || column == lattice->columns)
                continue;
            Shading *own = &patch->shading[i];
            own->colour = glms_vec3_lerp(own->colour, coarser->shading[parent].colour, amount);
            own->facing = lerp(own->facing, coarser->shading[parent].facing, amount);
            own->openness = lerp(own->openness, coarser->shading[parent].openness, amount);
        }
    }
}
