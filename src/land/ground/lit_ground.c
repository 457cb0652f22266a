/* Samples the terrain in view, adds its rivers, and works out each box's colour and light. */
#include "land/ground/lit_ground.h"

#include "base/maths.h"
#include "base/memory.h"
#include "stage/sky.h"

#include <cglm/struct.h>
#include <string.h>

static const float SKY_IN_WATER = 0.2F;

static void *carve_array(char **memory, size_t count, size_t size)
{
    void *array = *memory;
    *memory += count * size;
    return array;
}

static void set_extent(LitGround *lit, const Lattice *lattice, int margin)
{
    lit->lattice = *lattice;
    lit->margin = margin;
    lit->columns = lattice->columns + 2 * margin;
    lit->rows = lattice->rows + 2 * margin;
}

static int usual_margin(const Lattice *lattice)
{
    return 8 + min_int(lattice->columns, lattice->rows) / 16;
}

/* What lit_ground_outline fills. */
static size_t outline_bytes(const LitGround *lit)
{
    const size_t columns = (size_t)lit->columns, rows = (size_t)lit->rows;
    return columns * rows * 2 * sizeof(float) + (columns + rows) * (sizeof(int) + sizeof(bool));
}

static void carve_outline(LitGround *lit, char *memory)
{
    const size_t columns = (size_t)lit->columns, rows = (size_t)lit->rows;
    lit->z = carve_array(&memory, columns * rows, sizeof(float));
    lit->shadows = carve_array(&memory, columns * rows, sizeof(float));
    lit->column_cells = carve_array(&memory, columns, sizeof(int));
    lit->row_cells = carve_array(&memory, rows, sizeof(int));
    lit->column_seams = carve_array(&memory, columns, sizeof(bool));
    lit->row_seams = carve_array(&memory, rows, sizeof(bool));
}

static void allocate_arrays(LitGround *lit, bool with_rivers)
{
    const size_t cells = (size_t)lit->columns * (size_t)lit->rows;
    const size_t river_bytes = with_rivers ? cells * sizeof(RiverSpot) : 0;
    const size_t bytes =
        cells * (sizeof(Surface) + 2 * sizeof(float) + sizeof(Shading)) + river_bytes + outline_bytes(lit);
    char *memory = lit->memory = reserve(lit->memory, &lit->capacity, bytes, 1);
    lit->surfaces = carve_array(&memory, cells, sizeof(Surface));
    lit->rivers = with_rivers ? memset(carve_array(&memory, river_bytes, 1), 0, river_bytes) : NULL;
    lit->shading = carve_array(&memory, cells, sizeof(Shading));
    lit->occlusion = carve_array(&memory, cells, sizeof(float));
    lit->offshore = carve_array(&memory, cells, sizeof(float));
    carve_outline(lit, memory);
}

void lit_ground_free(LitGround *lit)
{
    free(lit->memory);
    *lit = (LitGround){0};
}

static void map_axis_to_cells(LitGround *lit, const Terrain *terrain, bool columns)
{
    const Cell step = columns ? lit->lattice.column_step : lit->lattice.row_step;
    const int size = step.x ? terrain->map.width : terrain->map.height;
    const bool has_seam = step.x ? terrain->survey.seam_x : terrain->survey.seam_y;
    int *cells = columns ? lit->column_cells : lit->row_cells;
    bool *seams = columns ? lit->column_seams : lit->row_seams;
    for (int i = 0; i < (columns ? lit->columns : lit->rows); i++) {
        const Cell cell = lattice_cell(&lit->lattice, i - lit->margin, i - lit->margin);
        cells[i] = wrap(step.x ? cell.x : cell.y, size);
        seams[i] = has_seam && i > 0 && (cells[i] - cells[i - 1]) * (step.x + step.y) < 0;
    }
}

static void sample(LitGround *lit, const Colouring *colouring, const Waterways *waterways,
                   const Projection *projection)
{
    map_axis_to_cells(lit, colouring->terrain, true);
    map_axis_to_cells(lit, colouring->terrain, false);
    const int margin = lit->margin;
    ptrdiff_t i = 0;
    for (int row = -margin; row < lit->rows - margin; row++) {
        for (int column = -margin; column < lit->columns - margin; column++, i++) {
            const Cell cell = lit_ground_cell(lit, column, row);
            Surface surface =
                terrain_surface(colouring->terrain, colouring->sea, lit->lattice.level, cell.x, cell.y);
            if (waterways)
                surface = waterways_flood(waterways, surface, cell.x, cell.y);
            lit->z[i] = projection_z(projection, surface.height);
            if (!lit->surfaces)
                continue;
            lit->surfaces[i] = surface;
            lit->offshore[i] = surface.water ? (float)margin : 0;
        }
    }
}

static void add_rivers(LitGround *lit, const View *view, const Waterways *waterways,
                       const Projection *projection)
{
    const RiverLayer layer = {
        &lit->lattice, lit->margin, lit->rivers, camera_span(&view->camera), view_relief(view), 1};
    rivers_paint(&layer, waterways, view->terrain);
    rivers_carve(&layer, lit->surfaces, projection, lit->z);
}

/* The range of ambient occlusion and of shallows, in boxes. As the view widens it covers more cells, but a
 * smaller part of the slab. */
static float light_range(const View *view, const Lattice *lattice)
{
    return 8 * sqrtf(max_float(camera_span(&view->camera), DEFAULT_GRID) / DEFAULT_GRID) /
           lattice_box_cells(lattice);
}

/* A river reflects the sky, so it stays bright at the bottom of a valley. */
static void shade_river(Shading *shading, const RiverSpot *spot, const RiverColours *colours)
{
    shading->colour = rivers_tint(colours, shading->colour, spot);
    shading->facing = lerp(shading->facing, 1, spot->cover);
    shading->openness = lerp(shading->openness, 1.1F, spot->cover);
}

/* The unlit colour that comes out, after lighting, as the sky half-way to the zenith. */
static vec3s sky_reflection(const Daylight *daylight)
{
    const vec3s sky = glms_vec3_scale(glms_vec3_lerp(daylight->zenith, daylight->horizon, 0.55F), 255);
    return glms_vec3_minv(glms_vec3_div(sky, glms_vec3_add(daylight->sun, daylight->shade)),
                          glms_vec3_broadcast(255));
}

static Field field_of(const LitGround *lit)
{
    return (Field){lit->columns, lit->rows, lit->z, lit->column_seams, lit->row_seams};
}

static void cast_shadows(LitGround *lit, const View *view)
{
    const Field field = field_of(lit);
    const vec3s sun = view_daylight(view).towards_sun;
    const vec2s shape = lattice_box_shape(&lit->lattice, &view->terrain->map);
    light_cast_shadows(&field, (vec3s){{sun.x / shape.x, sun.y / shape.y, sun.z}}, lit->shadows);
}

/* It uses the shadows as working space. */
static void shade(LitGround *lit, const View *view, const Colouring *colouring)
{
    const Field field = field_of(lit);
    const Daylight daylight = view_daylight(view);
    const vec3s sun = daylight.towards_sun, reflection = sky_reflection(&daylight);
    const float reach = light_range(view, &lit->lattice);
    const float shallows = clamp_float(reach, 2.5F, (float)lit->margin);
    const int radius = clamp_int((int)reach / 2, 3, lit->margin);
    const float exaggeration = view->decor.fixed_relief > 0 ? 1 : view->scenery.relief;
    light_find_occlusion(&field, radius, lit->occlusion, lit->shadows);
    const vec2s shape = lattice_box_shape(&lit->lattice, &view->terrain->map);
    light_spread_from_shore(&field, lit->offshore);
    const RiverColours river_colours = rivers_colours(colouring);

    for (int row = 0; row < lit->lattice.rows; row++) {
        for (int column = 0; column < lit->lattice.columns; column++) {
            const ptrdiff_t i = lit_ground_index(lit, column, row);
            const Cell cell = lit_ground_cell(lit, column, row);
            const bool water = lit->surfaces[i].water;
            const vec2s slope =
                water ? glms_vec2_zero()
                      : glms_vec2_div(light_slope(&field, column + lit->margin, row + lit->margin), shape);
            const float steepness = glms_vec2_norm(slope);
            const float incidence =
                (sun.z - slope.x * sun.x - slope.y * sun.y) / sqrtf(1 + steepness * steepness);
            const Spot spot = {lit->surfaces[i],
                               cell.x,
                               cell.y,
                               lit->lattice.level,
                               steepness / exaggeration,
                               clamp_float((lit->offshore[i] - 1) / (shallows - 1), 0, 1)};
            lit->shading[i] = (Shading){
                .colour = colouring_at(colouring, &spot),
                .facing = clamp_float(1 + (incidence - sun.z) * (incidence > sun.z ? 1.1F : 1.9F), 0, 1.6F),
                .openness =
                    clamp_float(1 - lit->occlusion[i] / (float)radius * (water ? 0.3F : 0.75F), 0.7F, 1.06F),
                .slope = spot.slope,
            };
            if (water && colouring_is_biome(colouring))
                lit->shading[i].colour = glms_vec3_lerp(lit->shading[i].colour, reflection, SKY_IN_WATER);
            if (lit->rivers && lit->rivers[i].bank > 0)
                shade_river(&lit->shading[i], &lit->rivers[i], &river_colours);
        }
    }
}

static void fill_but_for_shadows(LitGround *lit, const View *view, const Colouring *colouring,
                                 const Projection *projection)
{
    const Waterways *waterways = view_waterways(view);
    allocate_arrays(lit, waterways != NULL);
    sample(lit, colouring, waterways, projection);
    if (waterways)
        add_rivers(lit, view, waterways, projection);
    shade(lit, view, colouring);
}

void lit_ground_fill(LitGround *lit, const View *view, const Colouring *colouring, const Lattice *lattice,
                     const Projection *projection)
{
    set_extent(lit, lattice, usual_margin(lattice));
    fill_but_for_shadows(lit, view, colouring, projection);
    cast_shadows(lit, view);
}

/* In so wide a view, rivers do not cut into the ground. */
bool lit_ground_outline(LitGround *whole, const View *view, const Colouring *colouring,
                        const Lattice *lattice, const Projection *projection, Error *error)
{
    lit_ground_free(whole);
    set_extent(whole, lattice, usual_margin(lattice));
    whole->memory = try_allocate(outline_bytes(whole), 1, error);
    if (!whole->memory)
        return false;
    carve_outline(whole, whole->memory);
    sample(whole, colouring, view_waterways(view), projection);
    cast_shadows(whole, view);
    return true;
}

void lit_ground_fill_patch(LitGround *lit, const LitGround *whole, CellRect boxes, const View *view,
                           const Colouring *colouring, const Projection *projection)
{
    const Lattice lattice = lattice_part(&whole->lattice, boxes);
    /* A wall shows a sea bed that shelves over the width of the margin. */
    enum { LEAST_MARGIN = 4, WALL_MARGIN = 256 };
    const bool has_wall = boxes.x1 == whole->lattice.columns || boxes.y1 == whole->lattice.rows;
    const int margin = min_int(
        max_int((int)light_range(view, &lattice) + 2, has_wall ? WALL_MARGIN : LEAST_MARGIN), whole->margin);
    set_extent(lit, &lattice, margin);
    fill_but_for_shadows(lit, view, colouring, projection);
    for (int row = -margin; row < lattice.rows + margin; row++)
        memcpy(lit->shadows + lit_ground_index(lit, -margin, row),
               whole->shadows + lit_ground_index(whole, boxes.x0 - margin, boxes.y0 + row),
               (size_t)lit->columns * sizeof *lit->shadows);
}

void lit_ground_merge(LitGround *lit, const LitGround *coarser, float amount)
{
    const Lattice *lattice = &lit->lattice;
    const Cell first = lattice_cell(lattice, 0, 0);
    const double middle = lattice_box_cells(lattice) / 2.0;
    const vec2s start = lattice_from_map(&coarser->lattice, first.x + middle, first.y + middle);

    /* Includes one ring of the margin, because the boxes on the lattice's edge read their neighbours. */
    for (int row = -1; row <= lattice->rows; row++) {
        for (int column = -1; column <= lattice->columns; column++) {
            const int parent_column =
                clamp_int((int)(start.x + (float)column / 2), 0, coarser->lattice.columns - 1);
            const int parent_row = clamp_int((int)(start.y + (float)row / 2), 0, coarser->lattice.rows - 1);
            const ptrdiff_t i = lit_ground_index(lit, column, row);
            const ptrdiff_t parent = lit_ground_index(coarser, parent_column, parent_row);
            lit->z[i] = lerp(lit->z[i], 2 * coarser->z[parent], amount);
            lit->shadows[i] = lerp(lit->shadows[i], 2 * coarser->shadows[parent], amount);
            if (row < 0 || column < 0 || row == lattice->rows || column == lattice->columns)
                continue;
            Shading *own = &lit->shading[i];
            own->colour = glms_vec3_lerp(own->colour, coarser->shading[parent].colour, amount);
            own->facing = lerp(own->facing, coarser->shading[parent].facing, amount);
            own->openness = lerp(own->openness, coarser->shading[parent].openness, amount);
        }
    }
}
