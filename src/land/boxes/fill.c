/* Fills a grid with boxes: plain columns in the classic look, or the diorama's lit ground, props and walls.
 */
#include "land/boxes/fill.h"

#include "base/maths.h"
#include "base/memory.h"
#include "land/boxes/props.h"

#include <cglm/struct.h>

/* The classic look. */

static Rgb classic_colour(const Terrain *terrain, int level, Cell cell, float top)
{
    const Heightmap *map = pyramid_level(&terrain->pyramid, level);
    if (map->colours)
        return map->colours[heightmap_index(map, cell.x >> level, cell.y >> level)];
    const uint8_t gray = (uint8_t)(top * (255.0F / CLASSIC_BOX_HEIGHT) + 0.5F);
    return (Rgb){gray, gray, gray};
}

/* Adds a box unless it is hidden. Nearer boxes cover its strip of the picture below `*horizon`, which is then
 * raised to this box. */
static void add_classic_box(Grid *grid, const Terrain *terrain, int column, int row, Cell cell,
                            float *horizon)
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
    box->colour = classic_colour(terrain, grid->lattice.level, cell, top);
}

static void reverse(BoxList *list)
{
    for (size_t i = 0; i < list->count / 2; i++) {
        const Box box = list->items[i];
        list->items[i] = list->items[list->count - 1 - i];
        list->items[list->count - 1 - i] = box;
    }
}

/* The classic look: each pixel of the map is a box as tall as it is bright. Goes front to back to cull hidden
 * boxes, then reverses the list for drawing. */
static void classic_fill(Grid *grid, const Terrain *terrain)
{
    const Lattice *lattice = &grid->lattice;
    float *horizons = allocate((size_t)lattice->columns + (size_t)lattice->rows, sizeof *horizons);
    for (int i = 0; i < lattice->columns + lattice->rows; i++)
        horizons[i] = (float)grid->projection.size.height;

    for (int row = lattice->rows - 1; row >= 0; row--) {
        for (int column = lattice->columns - 1; column >= 0; column--) {
            const Cell cell = lattice_cell(lattice, column, row);
            const Cell inside = {wrap(cell.x, terrain->map.width), wrap(cell.y, terrain->map.height)};
            add_classic_box(grid, terrain, column, row, inside, &horizons[column - row + lattice->rows]);
        }
    }
    free(horizons);
    reverse(&grid->boxes);
}

/* The diorama. */

/* Paints the decor's highlight onto the ground. */

static void paint_highlight(LitGround *lit, const View *view)
{
    const Highlight *highlight = &view->decor.highlight;
    if (!highlight->tint)
        return;
    const Lattice *lattice = &lit->lattice;
    const vec2s centre = lattice_from_map(lattice, highlight->centre.x + 0.5, highlight->centre.y + 0.5);
    const float radius = max_float(highlight->radius / lattice_box_cells(lattice), 1);
    const vec2s last_box = {{(float)(lattice->columns - 1), (float)(lattice->rows - 1)}};
    const vec2s first =
        glms_vec2_maxv(glms_vec2_minv(glms_vec2_subs(centre, radius), last_box), GLMS_VEC2_ZERO);
    const vec2s last =
        glms_vec2_maxv(glms_vec2_minv(glms_vec2_adds(centre, radius), last_box), GLMS_VEC2_ZERO);

    for (int row = (int)first.y; row <= (int)last.y; row++) {
        for (int column = (int)first.x; column <= (int)last.x; column++) {
            const float distance = hypotf((float)column + 0.5F - centre.x, (float)row + 0.5F - centre.y);
            if (distance >= radius)
                continue;
            const HighlightedBox box = {lattice_cell(lattice, column, row), lattice->level, distance, radius};
            const Tint tint = highlight->tint(highlight->context, &box);
            vec3s *colour = &lit->shading[lit_ground_index(lit, column, row)].colour;
            *colour = glms_vec3_lerp(*colour, tint.colour, tint.amount);
        }
    }
}

/* What all of the diorama's boxes in a frame share. */
typedef struct {
    Grid *grid;
    const LitGround *lit;
    const View *view;
    const Colouring *colouring;
    double contours_per_height; /* 0 when they are off */
    float detail;               /* see grid_detail */
    ptrdiff_t neighbours[4];    /* the index offset to the neighbour over each edge */
    Cell first;                 /* the grid's column and row of the first box of `lit` */
} BoxBuilder;

double diorama_contour_interval(const View *view)
{
    /* Aims for a line every fortieth of the slab on a steep slope. */
    const double wanted = max_float(camera_span(&view->camera) / 70, 0.9F) / view_relief(view);
    const double power = pow(10, floor(log10(wanted)));
    return power * (wanted < 1.4 * power ? 1 : wanted < 3.2 * power ? 2 : wanted < 7 * power ? 5 : 10);
}

static bool is_seam(const LitGround *lit, int column, int row, int edge)
{
    const int beyond = lit->margin + edge / 2;
    return edge % 2 == 0 ? lit->column_seams[column + beyond] : lit->row_seams[row + beyond];
}

/* The line along one edge of a top, from -1 (dark) to 1 (light): a seam, surf, a contour or a lit step. */
static float rim_brightness(const BoxBuilder *builder, ptrdiff_t i, int edge, bool seam)
{
    const LitGround *lit = builder->lit;
    const ptrdiff_t other = i + builder->neighbours[edge];
    const Surface own = lit->surfaces[i], beside = lit->surfaces[other];
    if (seam)
        return -0.75F;
    if (own.water)
        return beside.water ? 0 : 0.25F + 0.75F * builder->detail; /* surf */
    if (builder->contours_per_height > 0 && floor(own.height * builder->contours_per_height) >
                                                floor(beside.height * builder->contours_per_height))
        return -0.8F;
    const float drop = clamp_float((lit->z[i] - lit->z[other]) * 4, 0, 1);
    return drop * builder->detail * (edge < 2 ? 0.1F : 0.16F);
}

/* Each corner averages the shadows of the boxes that meet there, so a shadow's edge can cross a box's top. */
static void light_corners(const BoxBuilder *builder, Box *box, int column, int row, const bool seams[4])
{
    const LitGround *lit = builder->lit;
    const float *shadow = lit->shadows + lit_ground_index(lit, column, row);
    for (int corner = 0; corner < 4; corner++) {
        const int column_edge = corner % 2 * 2, row_edge = 1 + corner / 2 * 2;
        const ptrdiff_t a = seams[column_edge] ? 0 : builder->neighbours[column_edge];
        const ptrdiff_t b = seams[row_edge] ? 0 : builder->neighbours[row_edge];
        const float height = (2 * shadow[0] + shadow[a] + shadow[b] + shadow[a + b]) / 5;
        box->sun[corner] = box_byte(255 * (0.58F + (box->top - height) * lerp(1.3F, 0.6F, builder->detail)));
    }
}

static Box *add_ground(const BoxBuilder *builder, int column, int row)
{
    const LitGround *lit = builder->lit;
    const ptrdiff_t i = lit_ground_index(lit, column, row);
    const Shading *shading = &lit->shading[i];
    const vec3s colour = shading->colour;
    Box *box = box_list_add(&builder->grid->boxes, builder->first.x + column, builder->first.y + row);
    box->top = lit->z[i];
    box->colour = (Rgb){box_byte(colour.x), box_byte(colour.y), box_byte(colour.z)};
    box->facing = box_byte(shading->facing * 128);
    box->openness = box_byte(shading->openness * 128);

    const Lattice *slab = &builder->grid->lattice;
    const bool on_slab_edge[4] = {box->column == 0, box->row == 0, box->column == slab->columns - 1,
                                  box->row == slab->rows - 1};
    bool seams[4];
    for (int edge = 0; edge < 4; edge++) {
        seams[edge] = is_seam(lit, column, row, edge);

        box->rims[edge] =
            (int8_t)(on_slab_edge[edge] ? 0 : 127 * rim_brightness(builder, i, edge, seams[edge]));
    }
    box->flags = (uint8_t)((lit->surfaces[i].water ? BOX_WATER : 0) | (seams[2] ? BOX_RIGHT_SEAM : 0) |
                           (seams[3] ? BOX_LEFT_SEAM : 0) |
                           (lit->rivers && lit->rivers[i].cover > 0.5F ? BOX_RIVER : 0));
    light_corners(builder, box, column, row, seams);

    /* A side need only reach down to the box in front. On the slab's edge the wall replaces it. */
    const float right = on_slab_edge[2] ? 0 : box->top - lit->z[i + 1];
    const float left = on_slab_edge[3] ? 0 : box->top - lit->z[i + lit->columns];
    box->reach = max_float(right, left);
    for (int side = 0; side < 2; side++) {
        box->sides[side] = box_byte(255 * (side ? left : right) * builder->grid->projection.rise);
        const float step_up = box->flags & BOX_WATER ? 0 : lit->z[i + builder->neighbours[side]] - box->top;
        box->contact[side] = box_byte(255 * builder->detail * step_up * 1.6F);
    }
    return box;
}

static void add_wall(const BoxBuilder *builder, const Box *ground, int column, int row, bool right)
{
    const LitGround *lit = builder->lit;
    const Surface surface = lit->surfaces[lit_ground_index(lit, column, row)];
    const Projection *projection = &builder->grid->projection;
    Box *wall = box_list_add(&builder->grid->walls, column, row);
    *wall = *ground;
    wall->flags |= right ? BOX_RIGHT_WALL : 0;
    if (!surface.water) {
        wall->reach = 0;
        return;
    }
    /* Where the map has no sea bed, the wall shows one that deepens away from the shore. */
    const float shelf = min_float(lit->offshore[lit_ground_index(lit, column, row)] / (float)lit->margin, 1);
    const float bed = surface.depth * projection->z_per_height;
    const float room = max_float(wall->top - 0.3F * projection->floor_z, 0);
    wall->reach =
        room * tanhf(max_float(bed, 0.7F * projection->floor_z * sqrtf(shelf)) / max_float(room, 1e-3F));
}

static void add_boxes(const BoxBuilder *builder)
{
    const Lattice *lattice = &builder->lit->lattice;
    const float growth = props_growth(builder->view, builder->colouring, lattice);
    for (int row = 0; row < lattice->rows; row++) {
        for (int column = 0; column < lattice->columns; column++) {
            const Box *ground = add_ground(builder, column, row);
            if (ground->column == builder->grid->lattice.columns - 1)
                add_wall(builder, ground, column, row, true);
            if (ground->row == builder->grid->lattice.rows - 1)
                add_wall(builder, ground, column, row, false);
            const size_t ground_index = builder->grid->boxes.count - 1;
            if (growth > 0)
                props_add(builder->grid, builder->view, builder->colouring, column, row, growth);
            if (builder->view->decor.add_boxes)
                builder->view->decor.add_boxes(builder->grid, builder->view,
                                               builder->grid->boxes.items[ground_index]);
        }
    }
}

static void list_ground(Grid *grid, const View *view, const Colouring *colouring, Cell first)
{
    paint_highlight(&grid->ground, view);

    const Rgba earth = colouring->biome->earth.a ? colouring->biome->earth : view->palettes->items[0].earth;
    grid->earth = (Rgb){earth.r, earth.g, earth.b};
    const ptrdiff_t columns = grid->ground.columns;
    add_boxes(&(BoxBuilder){
        .grid = grid,
        .lit = &grid->ground,
        .view = view,
        .colouring = colouring,
        .contours_per_height = view->scenery.contours ? 1 / diorama_contour_interval(view) : 0,
        .detail = grid_detail(grid),
        .neighbours = {-1, -columns, 1, columns},
        .first = first,
    });
}

/* `merge` is how far boxes are blended towards the next coarser level, from 0 to 1. */
static void diorama_fill(Grid *grid, const View *view, float merge)
{
    Colouring colouring;
    colouring_init(&colouring, view);
    lit_ground_fill(&grid->ground, view, &colouring, &grid->lattice, &grid->projection);
    if (merge > 0) {
        const Lattice lattice = lattice_of(&view->camera, grid->lattice.level + 1);
        const Projection projection =
            projection_of(view, &lattice, grid->projection.size, grid->projection.room);
        lit_ground_fill(&grid->coarser, view, &colouring, &lattice, &projection);
        lit_ground_merge(&grid->ground, &grid->coarser, merge);
    }
    list_ground(grid, view, &colouring, (Cell){0, 0});
    colouring_free(&colouring);
}

void grid_fill(Grid *grid, const View *view, Size size, Size room, float level)
{
    grid->lattice = lattice_of(&view->camera, (int)level);
    grid->projection = projection_of(view, &grid->lattice, size, room);
    grid->boxes.count = grid->walls.count = 0;
    if (view->camera.look == LOOK_CLASSIC)
        classic_fill(grid, view->terrain);
    else
        diorama_fill(grid, view, level - floorf(level));
}

/* Posters. */

enum { PATCH_SIDE = 384 };

static int patches_along(int boxes)
{
    return (boxes + PATCH_SIDE - 1) / PATCH_SIDE;
}

bool grid_begin_poster(Grid *grid, const View *view, Size size, int level, Error *error)
{
    grid->lattice = lattice_of(&view->camera, level);
    grid->projection = projection_of(view, &grid->lattice, size, size);
    Colouring colouring;
    colouring_init(&colouring, view);
    const bool ok =
        lit_ground_outline(&grid->outline, view, &colouring, &grid->lattice, &grid->projection, error);
    colouring_free(&colouring);
    return ok;
}

int grid_patch_count(const Grid *grid)
{
    return patches_along(grid->lattice.columns) * patches_along(grid->lattice.rows);
}

/* Whether those boxes, between two heights, may touch the pixels. */
static bool may_show(const Grid *grid, CellRect boxes, float lowest, float highest, CellRect pixels)
{
    enum { SLACK = 2 }; /* pixels, for blended edges */
    const Projection *projection = &grid->projection;
    const float x0 = (float)boxes.x0, y0 = (float)boxes.y0, x1 = (float)boxes.x1, y1 = (float)boxes.y1;
    return projection_point(projection, (vec2s){{x0, y0}}, highest).y < (float)(pixels.y1 + SLACK) &&
           projection_point(projection, (vec2s){{x1, y1}}, lowest).y > (float)(pixels.y0 - SLACK) &&
           projection_point(projection, (vec2s){{x0, y1}}, 0).x < (float)(pixels.x1 + SLACK) &&
           projection_point(projection, (vec2s){{x1, y0}}, 0).x > (float)(pixels.x0 - SLACK);
}

static bool patch_may_show(const Grid *grid, CellRect boxes, CellRect pixels)
{
    if (!may_show(grid, boxes, 0, INFINITY, pixels))
        return false;
    const bool has_wall = boxes.x1 == grid->lattice.columns || boxes.y1 == grid->lattice.rows;
    float lowest = has_wall ? 0 : INFINITY, highest = 0;
    /* Sides reach down to the boxes in front of the patch. */
    for (int row = boxes.y0; row <= boxes.y1; row++) {
        for (int column = boxes.x0; column <= boxes.x1; column++) {
            const float z = grid->outline.z[lit_ground_index(&grid->outline, column, row)];
            lowest = min_float(lowest, z);
            highest = max_float(highest, z);
        }
    }
    return may_show(grid, boxes, lowest, highest, pixels);
}

static void drop_unseen_boxes(Grid *grid, CellRect pixels)
{
    BoxList *list = &grid->boxes;
    size_t kept = 0;
    for (const Box *box = list->items; box < list->items + list->count; box++)
        if (may_show(grid, (CellRect){box->column, box->row, box->column + 1, box->row + 1},
                     box->top - max_float(box->reach, 0), box->top, pixels))
            list->items[kept++] = *box;
    list->count = kept;
}

void grid_fill_patch(Grid *grid, const View *view, int patch, CellRect pixels)
{
    const int across = patches_along(grid->lattice.columns);
    const Cell first = {patch % across * PATCH_SIDE, patch / across * PATCH_SIDE};
    const CellRect boxes = {first.x, first.y, min_int(first.x + PATCH_SIDE, grid->lattice.columns),
                            min_int(first.y + PATCH_SIDE, grid->lattice.rows)};
    grid->boxes.count = grid->walls.count = 0;
    if (!patch_may_show(grid, boxes, pixels))
        return;
    Colouring colouring;
    colouring_init(&colouring, view);
    lit_ground_fill_patch(&grid->ground, &grid->outline, boxes, view, &colouring, &grid->projection);
    list_ground(grid, view, &colouring, first);
    colouring_free(&colouring);
    drop_unseen_boxes(grid, pixels);
}
