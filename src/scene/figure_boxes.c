#include "scene/figure_boxes.h"

#include "base/maths.h"
#include "scene/parts.h"

// clang-format off
#define COAT  {255, 84, 52}
#define SKIN  {255, 216, 176}
#define DARK  {52, 48, 78}
#define HAT   {255, 220, 84}
#define PACK  {40, 150, 214}
#define STONE {196, 196, 204}
#define END   {.width = 0}

/*    x       y      width  depth  bottom height colour           lightness pointed */
/* Facing along the columns, towards the viewer and away. */
static const Part coming[] = {
    {-0.26F,  0,     0.2F,  0.4F,  0.34F, 0.42F, PACK,            1,        false},
    { 0,     -0.12F, 0.22F, 0.17F, 0,     0.26F, DARK,            1,        false},
    { 0,      0.12F, 0.22F, 0.17F, 0,     0.26F, DARK,            1,        false},
    { 0,      0,     0.36F, 0.5F,  0.24F, 0.46F, COAT,            1,        false},
    { 0,      0,     0.42F, 0.44F, 0.7F,  0.36F, SKIN,            1,        false},
    { 0.21F, -0.1F,  0.02F, 0.07F, 0.8F,  0.1F,  DARK,            1,        false},
    { 0.21F,  0.1F,  0.02F, 0.07F, 0.8F,  0.1F,  DARK,            1,        false},
    { 0,      0,     0.54F, 0.56F, 1.08F, 0.06F, HAT,             0.95F,    false},
    { 0,      0,     0.36F, 0.36F, 1.14F, 0.16F, HAT,             1,        false},
    END,
};
static const Part going[] = {
    { 0,     -0.12F, 0.22F, 0.17F, 0,     0.26F, DARK,            1,        false},
    { 0,      0.12F, 0.22F, 0.17F, 0,     0.26F, DARK,            1,        false},
    { 0,      0,     0.36F, 0.5F,  0.24F, 0.46F, COAT,            1,        false},
    { 0,      0,     0.42F, 0.44F, 0.7F,  0.36F, {150, 96, 60},   1,        false},
    { 0.27F,  0,     0.2F,  0.4F,  0.34F, 0.38F, PACK,            1,        false},
    { 0,      0,     0.54F, 0.56F, 1.08F, 0.06F, HAT,             0.95F,    false},
    { 0,      0,     0.36F, 0.36F, 1.14F, 0.16F, HAT,             1,        false},
    END,
};
static const Part pole[] = {
    { 0,      0,     0.7F,  0.7F,  0,     0.18F, STONE,           0.9F,     false},
    { 0,      0,     0.42F, 0.42F, 0.18F, 0.18F, STONE,           1.05F,    false},
    { 0,      0,     0.12F, 0.12F, 0.36F, POLE_HEIGHT - 0.36F, {255, 252, 244}, 1, false},
    { 0,      0,     0.22F, 0.22F, POLE_HEIGHT, 0.18F, HAT,       1,        false},
    END,
};
// clang-format on

static const float EXPLORER_SIZE = 1.35F, HOP_HEIGHT = 0.45F;
enum { MOST_PARTS = 12, FULL_SUN = 255 };

static Cell box_of(const Lattice *lattice, Cell cell)
{
    const vec2s place = lattice_place(lattice, cell.x + 0.5, cell.y + 0.5);
    return (Cell){(int)floorf(place.x), (int)floorf(place.y)};
}

static float z_of(const Grid *grid, const View *view, Cell cell)
{
    return projection_z(&grid->projection,
                        terrain_surface_at(view->terrain, view_sea(view), grid->lattice.level, cell).height);
}

/* In a hop, it is drawn with the nearer of its two boxes, so that neither hides it. */
static void add_explorer(Grid *grid, const View *view, const Figure *figure, Cell here)
{
    const Cell to = box_of(&grid->lattice, figure->cell), from = box_of(&grid->lattice, figure->from);
    const bool leaving = from.x + from.y > to.x + to.y;
    if (!cell_equal(here, leaving && figure->progress < 1 ? from : to))
        return;

    const float along = smooth_step(0, 1, figure->progress), squash = 1 - 0.4F * figure->slump;
    Part parts[MOST_PARTS] = {0};
    const Part *shape = leaving ? going : coming;
    for (int i = 0; shape[i].width > 0; i++) {
        const Part part = shape[i];
        parts[i] = part;
        if (from.y != to.y)
            parts[i] = (Part){
                part.y, part.x, part.depth, part.width, .colour = part.colour, .lightness = part.lightness};
        parts[i].bottom = part.bottom * squash;
        parts[i].height = part.height * squash;
    }
    const Placing placing = {
        .column = here.x,
        .row = here.y,
        .shift = {{lerp((float)from.x, (float)to.x, along) - (float)here.x,
                   lerp((float)from.y, (float)to.y, along) - (float)here.y}},
        .z = lerp(z_of(grid, view, figure->from), z_of(grid, view, figure->cell), along) +
             HOP_HEIGHT * sinf(GLM_PIf * figure->progress),
        .size = EXPLORER_SIZE,
        .sun = FULL_SUN,
    };
    parts_add(&grid->boxes, parts, &placing);
}

static void add_kerbs(Grid *grid, const Kerbs *kerbs, const Box *ground)
{
    static const float WIDTH = 0.13F;
    const Cell cell = lattice_cell(&grid->lattice, ground->column, ground->row);
    const float distance = hypotf((float)(cell.x - kerbs->centre.x), (float)(cell.y - kerbs->centre.y));
    if (distance >= kerbs->radius)
        return;
    const float length = 0.96F * smooth_step(kerbs->radius, kerbs->radius - 3, distance);
    for (int edge = 0; edge < 4; edge++) {
        const Cell step = {edge % 2 ? 0 : edge - 1, edge % 2 ? edge - 2 : 0};
        const Cell beside = lattice_cell(&grid->lattice, ground->column + step.x, ground->row + step.y);
        const Rgba colour = kerbs->colour(kerbs->context, cell, beside);
        if (colour.a == 0)
            continue;
        const Part parts[] = {{.x = (float)step.x * (1 - WIDTH) / 2,
                               .y = (float)step.y * (1 - WIDTH) / 2,
                               .width = step.x ? WIDTH : length,
                               .depth = step.x ? length : WIDTH,
                               .height = 0.03F,
                               .colour = {colour.r, colour.g, colour.b}},
                              END};
        Placing placing = placing_on(ground);
        placing.sun = FULL_SUN;
        parts_add(&grid->boxes, parts, &placing);
    }
}

void figure_boxes_add(Grid *grid, const View *view, Box ground)
{
    const Decor *decor = &view->decor;
    const Cell here = {ground.column, ground.row};
    if (decor->kerbs.colour && grid->lattice.level == 0)
        add_kerbs(grid, &decor->kerbs, &ground);
    for (const Figure *figure = decor->figures; figure < decor->figures + decor->figure_count; figure++) {
        if (figure->kind == FIGURE_EXPLORER) {
            add_explorer(grid, view, figure, here);
        } else if (cell_equal(box_of(&grid->lattice, figure->cell), here)) {
            Placing placing = placing_on(&ground);
            placing.sun = FULL_SUN;
            parts_add(&grid->boxes, pole, &placing);
        }
    }
}
