#include "base/maths.h"
#include "render/figures.h"
#include "ui/modes/beacons/round_hud.h"

#include <cglm/struct.h>

enum { LONGEST_PREVIEW = 80 };

static Rgba cost_colour(int cost)
{
    if (cost == 1)
        return UI_GOOD;
    if (cost <= WATER_COST)
        return UI_ACCENT;
    return cost < MAX_STEP_COST / 2 ? (Rgba){255, 160, 80, 255} : UI_BAD;
}

static vec2s point_of(const Ui *ui, Cell cell)
{
    return ui_from_pixels(ui, grid_cell_point(ui->grid, &ui->game->view, cell));
}

/* The way on screen from one cell to another, over level ground, in half widths of a box. */
static vec2s bearing(const Ui *ui, Cell from, Cell to)
{
    const Lattice *lattice = &ui->grid->lattice;
    const vec2s way =
        glms_vec2_sub(lattice_place(lattice, to.x, to.y), lattice_place(lattice, from.x, from.y));
    return (vec2s){{way.x - way.y, (way.x + way.y) / 2}};
}

static void draw_price(const Ui *ui, vec2s centre, int cost, Rgba colour)
{
    const float width = cost < 10 ? 20.0F : cost < 100 ? 26.0F : 34.0F;
    canvas_box(ui->canvas, (Rect){centre.x - width / 2, centre.y - 10, width, 20}, 10, UI_SOLID);
    ui_print(ui, centre.x, centre.y, ui_style(14, colour, ALIGN_CENTRE), "%d", cost);
}

/* Each neighbour gets an arrow that lies on the ground, and beyond it the cost and the key. */
static void draw_hops(const Ui *ui)
{
    const Round *round = &beacons_of(ui->game)->round;
    const View *view = &ui->game->view;
    const Figure *explorer = &view->decor.figures[view->decor.figure_count - 1];
    const vec2s foot = ui_from_pixels(ui, figure_point(explorer, view, ui->grid));
    const float reach = max_float(figures_size(ui->grid) / ui->canvas->scale, 44);
    for (int way = 0; way < 4; way++) {
        const Cell next = route_neighbour(round->at, way);
        const int cost = route_step_cost(&round->ground, round->at, next);
        const vec2s along = glms_vec2_normalize(bearing(ui, round->at, next));
        sprite_draw(ui->canvas, ui->sprites, SPRITE_ARROW, glms_vec2_muladds(along, 0.62F * reach, foot),
                    glms_vec2_scale(along, 0.52F * reach),
                    glms_vec2_scale((vec2s){{-along.x, along.y}}, 0.52F * reach), cost_colour(cost));
        draw_price(ui, glms_vec2_muladds(along, 0.88F * reach + 12, foot), cost, cost_colour(cost));
    }
}

static void draw_dot(const Ui *ui, Cell cell, float radius, Rgba colour)
{
    if (!grid_holds(ui->grid, cell))
        return;
    canvas_disc(ui->canvas, point_of(ui, cell), radius + 1.5F, UI_CARD);
    canvas_disc(ui->canvas, point_of(ui, cell), radius, colour);
}

static void draw_hint(const Ui *ui)
{
    const Round *round = &beacons_of(ui->game)->round;
    Cell cell = round->at;
    for (int i = 0; i < round->hint_steps && !cell_equal(cell, round->field.goal); i++) {
        const Cell next = cost_field_next(&round->field, &round->ground, cell);
        if (i > 0 && grid_holds(ui->grid, next))
            canvas_line(ui->canvas, point_of(ui, cell), point_of(ui, next), 3, (Rgba){255, 255, 255, 220});
        draw_dot(ui, cell = next, 4, (Rgba){120, 230, 255, 255});
    }
}

/* What a click would do, and what it would cost. */
static void draw_walk(const Ui *ui, Cell to)
{
    const Round *round = &beacons_of(ui->game)->round;
    const int steps = route_distance(round->at, to);
    if (steps < 2 || steps > LONGEST_PREVIEW)
        return;
    for (Cell cell = round->at; !cell_equal(cell, to);) {
        const Cell next = route_straight_step(round->at, cell, to);
        draw_dot(ui, next, 2.5F, cost_colour(route_step_cost(&round->ground, cell, next)));
        cell = next;
    }
    const vec2s end = point_of(ui, to);
    draw_price(ui, (vec2s){{end.x, end.y - 22}}, route_straight_cost(&round->ground, round->at, to), UI_TEXT);
}

static void draw_way_to_beacon(const Ui *ui)
{
    const Round *round = &beacons_of(ui->game)->round;
    const Area view = ui->game->view.camera.shown;
    const Cell goal = round->field.goal;
    const double x = view.x + view.width / 2, y = view.y + view.height / 2;
    /* The arrow stands where the line from the middle of the view to the beacon leaves the slab. */
    const double share =
        0.46 / fmax(fabs(goal.x + 0.5 - x) / view.width, fabs(goal.y + 0.5 - y) / view.height);
    const Cell edge = {(int)floor(x + (goal.x + 0.5 - x) * share),
                       (int)floor(y + (goal.y + 0.5 - y) * share)};
    const vec2s along = glms_vec2_normalize(bearing(ui, (Cell){(int)floor(x), (int)floor(y)}, goal));
    const vec2s ground = point_of(ui, edge);
    const vec2s centre = glms_vec2_muladds(along, 4 * sinf((float)ui->game->view.ticks / 9),
                                           (vec2s){{ground.x, ground.y - 16}});
    sprite_draw(ui->canvas, ui->sprites, SPRITE_ARROW, centre, glms_vec2_scale(along, 46),
                glms_vec2_scale((vec2s){{-along.y, along.x}}, 46), (Rgba){255, 61, 127, 255});
    sprite_draw_upright(ui->canvas, ui->sprites, SPRITE_FLAG, glms_vec2_muladds(along, -38, centre), 34,
                        UI_TEXT);
}

void round_hud_draw_guides(const Ui *ui)
{
    const Game *game = ui->game;
    if (beacons_of(game)->round.phase != ROUND_WALKING)
        return;
    draw_hint(ui);
    if (game->pointing && !beacons_of(game)->round.walking)
        draw_walk(ui, game->pointer);
    if (grid_holds(ui->grid, beacons_of(game)->round.at))
        draw_hops(ui);
    if (!grid_holds(ui->grid, beacons_of(game)->round.field.goal))
        draw_way_to_beacon(ui);
}
