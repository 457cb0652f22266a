#include "base/maths.h"
#include "land/boxes/fill.h"
#include "land/ground/lit_ground.h"

#include <cglm/struct.h>

/* Paints the decor's highlight onto the ground. */

static void highlights_paint(LitGround *lit, const View *view)
{
    const Highlight *highlight = &view->decor.highlight;
    if (!highlight->tint)
        return;
    const Lattice *lattice = &lit->lattice;
    const vec2s centre = lattice_place(lattice, highlight->centre.x + 0.5, highlight->centre.y + 0.5);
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

/* What is the same for every box of a frame. */
typedef struct {
    Grid *grid;
    const LitGround *lit;
    const View *view;
    const Colouring *colouring;
    double contours_per_height; /* 0 when they are off */
    float detail;               /* 1 while boxes are large enough for their edges to show, down to 0 */
    ptrdiff_t towards[4];       /* from a box to its neighbour over each edge */
} BoxBuilder;

static uint8_t to_byte(float value)
{
    return (uint8_t)clamp_float(value + 0.5F, 0, 255);
}

double diorama_contour_interval(const View *view)
{
    /* About a line to every fortieth of the slab, on a steep slope. */
    const double wanted = max_float(camera_span(&view->camera) / 70, 0.9F) / view_relief(view);
    const double power = pow(10, floor(log10(wanted)));
    return power * (wanted < 1.4 * power ? 1 : wanted < 3.2 * power ? 2 : wanted < 7 * power ? 5 : 10);
}

static bool is_seam(const LitGround *lit, int column, int row, int edge)
{
    const int beyond = lit->margin + edge / 2;
    return edge % 2 == 0 ? lit->column_seams[column + beyond] : lit->row_seams[row + beyond];
}

static float rim_of(const BoxBuilder *builder, ptrdiff_t i, int edge, bool seam)
{
    const LitGround *lit = builder->lit;
    const ptrdiff_t other = i + builder->towards[edge];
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

/* Each corner sees the mean shadow of the boxes that meet there, so a shadow's edge runs across the tops. */
static void light_corners(const BoxBuilder *builder, Box *box, int column, int row, const bool seams[4])
{
    const LitGround *lit = builder->lit;
    const float *shadow = lit->shadows + lit_ground_index(lit, column, row);
    for (int corner = 0; corner < 4; corner++) {
        const int column_edge = corner % 2 * 2, row_edge = 1 + corner / 2 * 2;
        const ptrdiff_t a = seams[column_edge] ? 0 : builder->towards[column_edge];
        const ptrdiff_t b = seams[row_edge] ? 0 : builder->towards[row_edge];
        const float height = (2 * shadow[0] + shadow[a] + shadow[b] + shadow[a + b]) / 5;
        box->sun[corner] = to_byte(255 * (0.58F + (box->top - height) * lerp(1.3F, 0.6F, builder->detail)));
    }
}

static Box *add_ground(const BoxBuilder *builder, int column, int row)
{
    const LitGround *lit = builder->lit;
    const ptrdiff_t i = lit_ground_index(lit, column, row);
    const Shading *shading = &lit->shading[i];
    const vec3s colour = shading->colour;
    Box *box = box_list_add(&builder->grid->boxes, column, row);
    box->top = lit->z[i];
    box->colour = (Rgb){to_byte(colour.x), to_byte(colour.y), to_byte(colour.z)};
    box->facing = to_byte(shading->facing * 128);
    box->openness = to_byte(shading->openness * 128);

    const bool on_cut[4] = {column == 0, row == 0, column == lit->lattice.columns - 1,
                            row == lit->lattice.rows - 1};
    bool seams[4];
    for (int edge = 0; edge < 4; edge++) {
        seams[edge] = is_seam(lit, column, row, edge);

        box->rims[edge] = (int8_t)(on_cut[edge] ? 0 : 127 * rim_of(builder, i, edge, seams[edge]));
    }
    box->flags = (uint8_t)((lit->surfaces[i].water ? BOX_WATER : 0) | (seams[2] ? BOX_RIGHT_SEAM : 0) |
                           (seams[3] ? BOX_LEFT_SEAM : 0) |
                           (lit->rivers && lit->rivers[i].cover > 0.5F ? BOX_RIVER : 0));
    light_corners(builder, box, column, row, seams);

    /* Sides need only reach the boxes in front; on the cut, the wall takes over at once. */
    const float right = column + 1 < lit->lattice.columns ? box->top - lit->z[i + 1] : 0;
    const float left = row + 1 < lit->lattice.rows ? box->top - lit->z[i + lit->columns] : 0;
    box->reach = max_float(right, left);
    for (int side = 0; side < 2; side++) {
        box->sides[side] = to_byte(255 * (side ? left : right) * builder->grid->projection.rise);
        const float looms = box->flags & BOX_WATER ? 0 : lit->z[i + builder->towards[side]] - box->top;
        box->contact[side] = to_byte(255 * builder->detail * looms * 1.6F);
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
    /* Where the map has no sea bed, the cut shows one that shelves away from the shore. */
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
            if (column == lattice->columns - 1)
                add_wall(builder, ground, column, row, true);
            if (row == lattice->rows - 1)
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

void diorama_fill(Grid *grid, const View *view, float merge)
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
    highlights_paint(&grid->ground, view);

    const Rgba earth = colouring.biome->earth.a ? colouring.biome->earth : view->palettes->items[0].earth;
    grid->earth = (Rgb){earth.r, earth.g, earth.b};
    const ptrdiff_t columns = grid->ground.columns;
    add_boxes(&(BoxBuilder){
        .grid = grid,
        .lit = &grid->ground,
        .view = view,
        .colouring = &colouring,
        .contours_per_height = view->scenery.contours ? 1 / diorama_contour_interval(view) : 0,
        .detail = grid_detail(grid),
        .towards = {-1, -columns, 1, columns},
    });
    colouring_free(&colouring);
}
