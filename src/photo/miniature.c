/* Builds a miniature, and stands the window's own trees and huts on its boxes. */
#include "photo/miniature.h"

#include "base/memory.h"
#include "land/boxes/props.h"

static const float SLAB_THICKNESS = 0.05F;               /* of the span */
static const float PROP_SIZE = 1.3F;                     /* times the window's */
static const Linear PROP_TINT = {0.98F, 0.93F, 0.9F, 0}; /* the window's colours have some light in them */

static Solid solid_of(const Miniature *land, const Box *part)
{
    const vec2s cell = land->ground.texel;
    const vec2s middle = {{((float)part->column + 0.5F + (float)part->shift[0] / 64) * cell.x,
                           ((float)part->row + 0.5F + (float)part->shift[1] / 64) * cell.y}};
    const float scale = min_float(cell.x, cell.y) / 256;
    const vec2s half = {{(float)max_int(part->size[0], 1) * scale, (float)max_int(part->size[1], 1) * scale}};
    const float bottom = part->top - part->reach;
    const Rgba paint = {part->colour.r, part->colour.g, part->colour.b, 0};
    const PhotoStyle *style = land->recipe.style;
    Solid solid = {
        .planes = {[SIDE_COUNT] = {{0, 0, 1, part->top}}, {{0, 0, -1, -bottom}}},
        .low = {{middle.x - half.x, middle.y - half.y, bottom}},
        .high = {{middle.x + half.x, middle.y + half.y, part->top}},
        .albedo = albedo_of_channels(style_mute(style, channels_of(paint)) * PROP_TINT),
        .cell = {part->column, part->row},
    };

    if (style->props.a > 0)
        solid.albedo = linear_mix(solid.albedo, albedo_of(style->props), (float)style->props.a / UINT8_MAX);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const vec2s out = {{(float)side_normal(side).x, (float)side_normal(side).y}};
        const float reach = side_crosses_x(side) ? half.x : half.y;
        const vec3s normal =
            glms_vec3_normalize((vec3s){{out.x, out.y, part->flags & BOX_SPIRE ? reach / part->reach : 0}});
        const vec3s on_base = {{middle.x + out.x * reach, middle.y + out.y * reach, bottom}};
        solid.planes[side] = glms_vec4(normal, glms_vec3_dot(normal, on_base));
    }
    return solid;
}

static void add_props(Miniature *land, const View *view, const Colouring *colouring)
{
    const Size any_size = {1, 1};
    const Lattice lattice = lattice_of(&view->camera, 0);
    const Projection projection = projection_of(view, &lattice, any_size, any_size);
    Grid grid = {.lattice = lattice};
    lit_ground_fill(&grid.ground, view, colouring, &lattice, &projection);
    size_t capacity = 0;
    for (int y = 0; y < land->ground.height; y++) {
        for (int x = 0; x < land->ground.width; x++) {
            const size_t i = lightmap_index(&land->ground, x, y);
            if (paint_is_water(land->ground.paint[i]) &&
                !grid.ground.surfaces[lit_ground_index(&grid.ground, x, y)].water)
                continue;
            grid.boxes.count = 0;
            Box *ground = box_list_add(&grid.boxes, x, y);
            *ground = (Box){.column = ground->column, .row = ground->row, .top = land->ground.z[i]};
            props_add(&grid, view, colouring, x, y, PROP_SIZE);
            land->solids =
                reserve(land->solids, &capacity, land->solid_count + grid.boxes.count, sizeof(Solid));
            for (size_t part = 1; part < grid.boxes.count; part++)
                land->solids[land->solid_count++] = solid_of(land, &grid.boxes.items[part]);
        }
    }
    grid_free(&grid);
}

static void find_peaks_in_row(void *shared, int row)
{
    const Miniature *land = shared;
    const Lightmap *ground = &land->ground;
    float *peaks = land->peaks.z + lightmap_index(&land->peaks, 0, row);
    float *highest = allocate((size_t)ground->width, sizeof *highest);
    for (int y = max_int(row - 1, 0) * PEAK_TEXELS; y < min_int((row + 2) * PEAK_TEXELS, ground->height); y++)
        for (int x = 0; x < ground->width; x++)
            highest[x] = max_float(highest[x], ground->z[lightmap_index(ground, x, y)]);
    for (int column = 0; column < land->peaks.width; column++)
        for (int x = max_int(column - 1, 0) * PEAK_TEXELS;
             x < min_int((column + 2) * PEAK_TEXELS, ground->width); x++)
            peaks[column] = max_float(peaks[column], highest[x]);
    free(highest);
}

static bool find_peaks(Miniature *land, Meter *meter)
{
    const Lightmap *ground = &land->ground;
    const Size size = {(ground->width - 1) / PEAK_TEXELS + 1, (ground->height - 1) / PEAK_TEXELS + 1};
    const vec2s extent = {{(float)(size.width * PEAK_TEXELS) * ground->texel.x,
                           (float)(size.height * PEAK_TEXELS) * ground->texel.y}};
    if (!lightmap_init(&land->peaks, size, extent, true, meter->error) ||
        !meter_run_rows(meter, 0, size.height, find_peaks_in_row, land))
        return false;
    for (size_t i = 0; i < lightmap_texels(&land->peaks); i++)
        land->highest = max_float(land->highest, land->peaks.z[i]);
    return true;
}

bool miniature_build(Miniature *land, const View *view, const Waterways *waterways, Recipe recipe,
                     Meter *meter, float share)
{
    const Lattice lattice = lattice_of(&view->camera, recipe.level);
    const vec2s shape = lattice_box_shape(&lattice, &view->terrain->map);
    const Size size = {lattice.columns * recipe.detail, lattice.rows * recipe.detail};
    *land = (Miniature){.recipe = recipe,
                        .extent = {{(float)lattice.columns * shape.x, (float)lattice.rows * shape.y}}};
    land->thickness = SLAB_THICKNESS * (land->extent.x + land->extent.y) / 2;
    if (recipe.boxes) {
        land->thickness = max_float(land->thickness, 0.6F);
        land->beds = allocate((size_t)size.width * (size_t)size.height, sizeof *land->beds);
    }
    for (Side side = 0; side < SIDE_COUNT; side++)
        land->rim_depths[side] =
            allocate((size_t)(side_crosses_x(side) ? size.height : size.width), sizeof(float));
    if (!lightmap_init(&land->ground, size, land->extent, recipe.boxes, meter->error) ||
        !miniature_paint(land, view, waterways, meter, share) || !find_peaks(land, meter))
        return false;

    Colouring colouring;
    colouring_init(&colouring, view);
    if (recipe.boxes && colouring_is_biome(&colouring) && !view->scenery.contours)
        add_props(land, view, &colouring);
    colouring_free(&colouring);
    return true;
}

void miniature_free(Miniature *land)
{
    lightmap_free(&land->ground);
    lightmap_free(&land->peaks);
    for (Side side = 0; side < SIDE_COUNT; side++)
        free(land->rim_depths[side]);
    free(land->beds);
    free(land->solids);
    *land = (Miniature){0};
}
