#include "base/maths.h"
#include "beacons/beacons.h"
#include "ui/canvas.h"

#include <cglm/struct.h>
#include <stdio.h>

enum { LONGEST_PREVIEW = 80 };

static Rgba cost_colour(int cost)
{
    if (cost == 1)
        return UI_GOOD;
    if (cost <= WATER_COST)
        return UI_ACCENT;
    return cost < MAX_STEP_COST / 2 ? (Rgba){255, 160, 80, 255} : UI_BAD;
}

/* The way on screen from one cell to another, over level ground, in half widths of a box. */
static vec2s bearing(const Ui *ui, Cell from, Cell to)
{
    const Lattice *lattice = &land_grid(ui->renderer)->lattice;
    const vec2s way =
        glms_vec2_sub(lattice_place(lattice, to.x, to.y), lattice_place(lattice, from.x, from.y));
    return (vec2s){{way.x - way.y, (way.x + way.y) / 2}};
}

/* On a slope, the two on one side would cover each other. `upper` is the farther. */
static void keep_apart(vec2s *upper, vec2s *lower, float distance)
{
    const float overlap = max_float(distance - (lower->y - upper->y), 0);
    upper->y -= overlap / 2;
    lower->y += overlap / 2;
}

/* Each neighbour's cost, written on it. */
static void draw_hops(const Ui *ui)
{
    const Round *round = &beacons_of(ui->game)->round;
    const float size =
        clamp_float(0.8F * ui_from_pixels(ui, land_grid(ui->renderer)->projection.diamond).x, 11, 20);
    vec2s centres[2][2] = {0}; /* left or right, then far or near */
    int costs[2][2] = {0};
    for (int way = 0; way < 4; way++) {
        const Cell next = route_neighbour(round->at, way);
        const vec2s outwards = bearing(ui, round->at, next);
        const int side = outwards.x > 0, near = outwards.y > 0;
        /* A little outwards, to clear the explorer. */
        centres[side][near] = glms_vec2_muladds(outwards, 0.45F * size, ui_cell_point(ui, next));
        costs[side][near] = route_step_cost(&round->ground, round->at, next);
    }
    for (int side = 0; side < 2; side++) {
        keep_apart(&centres[side][0], &centres[side][1], 1.2F * size);
        for (int near = 0; near < 2; near++) {
            const vec2s centre = centres[side][near];
            const int cost = costs[side][near];
            canvas_box(ui->canvas, rect_around(centre, size * (cost < 10 ? 1.15F : 1.6F), size * 1.1F), size,
                       UI_SOLID);
            ui_print(ui, centre.x, centre.y, ui_style(size, cost_colour(cost), ALIGN_CENTRE), "%d", cost);
        }
    }
}

static void draw_dot(const Ui *ui, Cell cell, float radius, Rgba colour)
{
    if (!grid_holds(land_grid(ui->renderer), cell))
        return;
    canvas_disc(ui->canvas, ui_cell_point(ui, cell), radius + 1.5F, UI_CARD);
    canvas_disc(ui->canvas, ui_cell_point(ui, cell), radius, colour);
}

static void draw_hint(const Ui *ui)
{
    const Round *round = &beacons_of(ui->game)->round;
    Cell cell = round->at;
    for (int i = 0; i < round->hint_steps && !cell_equal(cell, round->field.goal); i++) {
        const Cell next = cost_field_next(&round->field, &round->ground, cell);
        if (i > 0 && grid_holds(land_grid(ui->renderer), next))
            canvas_line(ui->canvas, ui_cell_point(ui, cell), ui_cell_point(ui, next), 3,
                        (Rgba){255, 255, 255, 220});
        draw_dot(ui, cell = next, 4, (Rgba){120, 230, 255, 255});
    }
}

/* What a click would do, and what it would cost. From the hop that would lose the leg, it is red. */
static void draw_walk(const Ui *ui, Cell to)
{
    const Round *round = &beacons_of(ui->game)->round;
    const int steps = route_distance(round->at, to);
    bool would_lose;
    const int safe_hops = round_safe_hops(round, to, &would_lose);
    if (steps < (would_lose ? 1 : 2) || steps > LONGEST_PREVIEW)
        return;
    Cell cell = round->at;
    for (int hop = 0; hop < steps; hop++) {
        cell = route_straight_step(round->at, cell, to);
        draw_dot(ui, cell, 3, would_lose && hop >= safe_hops ? UI_BAD : UI_TEXT);
    }
    char label[64];
    snprintf(label, sizeof label, would_lose ? "%d: too little would be left" : "%d",
             route_straight_cost(&round->ground, round->at, to));
    const vec2s end = ui_cell_point(ui, to);
    canvas_flush(ui->canvas);
    ui_badge(ui, (vec2s){{end.x, end.y + 24}}, ICON_NONE, label, would_lose ? UI_BAD : UI_TEXT);
}

/* Pointing at the pole or its cloth is pointing at its cell. */
static void add_flag_hotspots(const Ui *ui, Cell goal)
{
    const float scale = ui->canvas->scale;
    const Rect pixels = flag_cloth(goal, &ui->game->view, land_grid(ui->renderer));
    const Rect cloth = {pixels.x / scale, pixels.y / scale, pixels.width / scale, pixels.height / scale};
    const Rect pole = {cloth.x - 4, cloth.y, 12, ui_cell_point(ui, goal).y - cloth.y};
    ui_hotspot(ui, (Hotspot){.kind = HOTSPOT_CELL, .rect = cloth, .command = {.x = goal.x, .y = goal.y}});
    ui_hotspot(ui, (Hotspot){.kind = HOTSPOT_CELL, .rect = pole, .command = {.x = goal.x, .y = goal.y}});
}

/* It draws itself, from the start. */
static void draw_route(const Ui *ui, const Trail *trail, float width, Rgba colour)
{
    const size_t shown = 2 * (size_t)beacons_of(ui->game)->round.phase_ticks;
    for (size_t i = 1; i < trail->count && i < shown; i++)
        if (grid_holds(land_grid(ui->renderer), trail->cells[i - 1]) &&
            grid_holds(land_grid(ui->renderer), trail->cells[i]))
            canvas_line(ui->canvas, ui_cell_point(ui, trail->cells[i - 1]),
                        ui_cell_point(ui, trail->cells[i]), width, colour);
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
    const vec2s ground = ui_cell_point(ui, edge);
    const vec2s centre =
        glms_vec2_muladds(along, 4 * sinf((float)ui->game->ticks / 9), (vec2s){{ground.x, ground.y - 16}});
    sprite_draw(ui, SPRITE_ARROW, centre, glms_vec2_scale(along, 46), BEACON_COLOUR);
    sprite_draw(ui, SPRITE_FLAG, glms_vec2_muladds(along, -38, centre), (vec2s){{34, 0}}, UI_TEXT);
}

void round_hud_draw_guides(const Ui *ui)
{
    const Game *game = ui->game;
    const Round *round = &beacons_of(game)->round;
    if (round->phase == ROUND_WON) {
        draw_route(ui, &round->best, 7, (Rgba){30, 120, 235, 255});
        draw_route(ui, &round->walked, 3, UI_ACCENT);
    }
    if (round->phase != ROUND_WALKING)
        return;
    draw_hint(ui);
    if (game->pointing && !round->walking)
        draw_walk(ui, game->pointer);
    canvas_flush(ui->canvas);
    if (grid_holds(land_grid(ui->renderer), round->at) && !round->walking && round->hop_ticks == HOP_TICKS)
        draw_hops(ui);
    if (grid_holds(land_grid(ui->renderer), round->field.goal))
        add_flag_hotspots(ui, round->field.goal);
    else
        draw_way_to_beacon(ui);
}
