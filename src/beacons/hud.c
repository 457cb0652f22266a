/* A round's HUD: guides drawn on the land, then the meters, cards and toolbar. */
#include "game/hud.h"
#include "base/maths.h"
#include "base/memory.h"
#include "beacons/beacons.h"
#include "game/actions.h"
#include "ui/canvas.h"
#include "ui/widgets.h"

#include <cglm/struct.h>
#include <stdio.h>

enum {
    LONGEST_PREVIEW = 80, /* hops */
    STEPS_TO_READ = 4,    /* for which a newcomer is shown the rules */
};

static const Rgba AMBER = {168, 112, 0, 255}; /* between UI_GOOD and UI_BAD */

static Rgba cost_colour(int cost)
{
    if (cost == 1)
        return UI_GOOD;
    if (cost <= WATER_COST)
        return AMBER;
    return cost < MAX_STEP_COST / 2 ? (Rgba){208, 84, 16, 255} : UI_BAD;
}

/* The vector on screen from one cell to another over level ground, in half widths of a box. */
static vec2s screen_direction(const Ui *ui, Cell from, Cell to)
{
    const Lattice *lattice = &land_grid(ui->renderer)->lattice;
    const vec2s way =
        glms_vec2_sub(lattice_from_map(lattice, to.x, to.y), lattice_from_map(lattice, from.x, from.y));
    return (vec2s){{way.x - way.y, (way.x + way.y) / 2}};
}

/* On a slope, the two labels on one side would overlap. `upper` is the farther. */
static void keep_apart(vec2s *upper, vec2s *lower, float distance)
{
    const float overlap = max_float(distance - (lower->y - upper->y), 0);
    upper->y -= overlap / 2;
    lower->y += overlap / 2;
}

/* Each neighbour's cost, written on it. */
static void draw_hop_costs(const Ui *ui)
{
    const Round *round = &beacons_of(ui->game)->round;
    const float size =
        clamp_float(0.8F * ui_from_pixels(ui, land_grid(ui->renderer)->projection.diamond).x, 11, 20);
    vec2s centres[2][2] = {0}; /* left or right, then far or near */
    int costs[2][2] = {0};
    for (int way = 0; way < 4; way++) {
        const Cell next = route_neighbour(round->at, way);
        const vec2s outwards = screen_direction(ui, round->at, next);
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
    canvas_disc(ui->canvas, ui_cell_point(ui, cell), radius + 1.5F, UI_TEXT);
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
static void draw_walk_preview(const Ui *ui, Cell to)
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
        draw_dot(ui, cell, 3, would_lose && hop >= safe_hops ? UI_ACCENT : UI_INK);
    }
    char label[64];
    snprintf(label, sizeof label, would_lose ? "%d: too little would be left" : "%d",
             route_straight_cost(&round->ground, round->at, to));
    const vec2s end = ui_cell_point(ui, to);
    canvas_flush(ui->canvas);
    ui_badge(ui, (vec2s){{end.x, end.y + 24}}, ICON_NONE, label, would_lose ? UI_BAD : UI_TEXT);
}

/* Makes a click on the pole or the cloth count as one on the flag's cell. */
static void add_flag_hotspots(const Ui *ui, Cell goal)
{
    const float scale = ui->canvas->scale;
    const Rect pixels = flag_cloth(goal, &ui->game->view, land_grid(ui->renderer));
    const Rect cloth = {pixels.x / scale, pixels.y / scale, pixels.width / scale, pixels.height / scale};
    const Rect pole = {cloth.x - 4, cloth.y, 12, ui_cell_point(ui, goal).y - cloth.y};
    ui_hotspot(ui, (Hotspot){.kind = HOTSPOT_CELL, .rect = cloth, .command = {.x = goal.x, .y = goal.y}});
    ui_hotspot(ui, (Hotspot){.kind = HOTSPOT_CELL, .rect = pole, .command = {.x = goal.x, .y = goal.y}});
}

/* The route grows from its start, by two cells a tick. */
static void draw_route(const Ui *ui, const Trail *trail, float width, Rgba colour)
{
    const size_t shown = 2 * (size_t)beacons_of(ui->game)->round.phase_ticks;
    for (size_t i = 1; i < trail->count && i < shown; i++)
        if (grid_holds(land_grid(ui->renderer), trail->cells[i - 1]) &&
            grid_holds(land_grid(ui->renderer), trail->cells[i]))
            canvas_line(ui->canvas, ui_cell_point(ui, trail->cells[i - 1]),
                        ui_cell_point(ui, trail->cells[i]), width, colour);
}

static void draw_arrow_to_flag(const Ui *ui)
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
    const vec2s along = glms_vec2_normalize(screen_direction(ui, (Cell){(int)floor(x), (int)floor(y)}, goal));
    const vec2s ground = ui_cell_point(ui, edge);
    const vec2s centre =
        glms_vec2_muladds(along, 4 * sinf((float)ui->game->ticks / 9), (vec2s){{ground.x, ground.y - 16}});
    sprite_draw(ui, SPRITE_ARROW, centre, glms_vec2_scale(along, 46), BEACON_COLOUR);
    sprite_draw(ui, SPRITE_FLAG, glms_vec2_muladds(along, -38, centre), (vec2s){{34, 0}}, UI_WHITE);
}

static void draw_guides(const Ui *ui)
{
    const Game *game = ui->game;
    const Round *round = &beacons_of(game)->round;
    if (round->phase == ROUND_WON) {
        draw_route(ui, &round->best, 7, (Rgba){30, 120, 235, 255});
        draw_route(ui, &round->walked, 3, UI_GOLD);
    }
    if (round->phase != ROUND_WALKING)
        return;
    draw_hint(ui);
    if (game->pointing && !round->walking)
        draw_walk_preview(ui, game->pointer);
    canvas_flush(ui->canvas);
    if (grid_holds(land_grid(ui->renderer), round->at) && !round->walking && round->hop_ticks == HOP_TICKS)
        draw_hop_costs(ui);
    if (grid_holds(land_grid(ui->renderer), round->field.goal))
        add_flag_hotspots(ui, round->field.goal);
    else
        draw_arrow_to_flag(ui);
}

/* The legs and the energy. The bar's dim part is what the cheapest way needs, and its bright part is spare.
 */
static void draw_meters(const Ui *ui, float x, float y, float width)
{
    const Round *round = &beacons_of(ui->game)->round;
    for (int leg = 0; leg < LEGS; leg++)
        ui_icon(ui, ICON_FLAG, (vec2s){{x + 7 + 17 * (float)leg, y}}, 17,
                leg < round->leg    ? UI_ACCENT
                : leg == round->leg ? UI_DIM
                                    : UI_WELL);
    if (round->phase == ROUND_WON)
        return;
    const float left = 1 - round->gray, full = (float)course_energy(&round->course, round->leg);
    const Rgba colour = left > 0.6F ? UI_GOOD : left > 0.3F ? AMBER : UI_BAD;
    ui_print(ui, x + width, y, ui_style(17, colour, ALIGN_RIGHT), "Energy %d", max_int(round->energy, 0));
    const Rect bar = {x, y + 16, width, 9};
    ui_bar(ui, bar, (float)round->energy / full, colour);
    const float needed = clamp_float((float)(round->energy - max_int(round_spare(round), 0)) / full, 0, 1);
    canvas_box(ui->canvas, (Rect){bar.x, bar.y, bar.width * needed, bar.height}, bar.height,
               with_alpha(UI_SOLID, 0.55F));
    ui_print(ui, x, y + 36, ui_style(11, UI_DIM, ALIGN_LEFT), "needed");
    ui_print(ui, x + width, y + 36, ui_style(11, colour, ALIGN_RIGHT), "to spare");
}

/* Over the toolbar. It takes no clicks, as the land behind it may be where the player wants to go. */
static void draw_note(const Ui *ui, const char *title, Rgba colour, const char *text)
{
    const TextStyle style = {14, UI_DIM, ALIGN_LEFT, min_float(560, ui->width - 4 * UI_MARGIN)};
    const vec2s size = canvas_measure(ui->canvas, style, text);
    const float width =
        max_float(size.x, canvas_measure(ui->canvas, ui_style(16, colour, ALIGN_LEFT), title).x);
    const float top = ui_toolbar_top(ui) - UI_GAP - size.y - 42, x = (ui->width - width) / 2;
    canvas_flush(ui->canvas);
    canvas_raised_box(ui->canvas, (Rect){x - 16, top, width + 32, size.y + 42}, UI_RADIUS, UI_LIFT, UI_SOLID);
    ui_print(ui, x, top + 19, ui_style(16, colour, ALIGN_LEFT), "%s", title);
    canvas_text(ui->canvas, x, top + 41, style, text);
}

static void draw_end_card(const Ui *ui, const Round *round, int best_before)
{
    const RoundResult result = round_result(round);
    char title[64], detail[128];
    snprintf(title, sizeof title, "%d points%s", result.score,
             result.score > best_before && best_before >= 0 ? ": a new best" : "");
    snprintf(detail, sizeof detail, "Your route, in gold, cost %d. The best, in blue: %d", result.spent,
             result.par);
    const Button buttons[] = {
        share_button(ui, NULL),
        {.label = "Explore", .command = command_for(&beacons_actions[BEACONS_LEAVE])},
        {ICON_RESTART, "Again", .command = command_for(&beacons_actions[BEACONS_RETRY])},
        {ICON_PLAY, "Next round", .command = command_for(&beacons_actions[BEACONS_PLAY]),
         .style = BUTTON_PRIMARY},
    };
    win_card_draw(ui,
                  &(WinCard){title, detail, result.stars, round->phase_ticks, buttons, COUNT_OF(buttons)});
}

static void draw_rules(const Ui *ui)
{
    char rules[256];
    snprintf(rules, sizeof rules,
             "%s. The numbers are what each hop costs: 1 on the level or downhill, and a climb twice as high "
             "costs four times as much. Go round the orange and red edges.",
             ui->by_touch ? "Tap a cell to walk there"
                          : "Click a cell to walk there, or hop with the arrows");
    draw_note(ui, "Reach the flag before your energy runs out", UI_TEXT, rules);
}

static void draw_cards(const Ui *ui)
{
    const Beacons *beacons = beacons_of(ui->game);
    const Round *round = &beacons->round;
    char loss[64];
    snprintf(loss, sizeof loss, "The leg starts again, and costs %d more", LOSS_PENALTY);
    if (round->phase == ROUND_WON)
        draw_end_card(ui, round, beacons->best_before);
    else if (round->phase == ROUND_EXHAUSTED || (round->was_lost && round->phase_ticks < 60))
        draw_note(ui, "Too little energy to get there", UI_BAD, loss);
    else if (round->walked.count <= (beacons->newcomer ? STEPS_TO_READ : 1) && round->losses == 0)
        draw_rules(ui);
}

static void draw_heading(const Ui *ui, float x, float y, TextStyle style)
{
    ui_print(ui, x, y, style, "ROUND %d", beacons_of(ui->game)->round.number);
}

static void draw_controls(const Ui *ui)
{
    const Button buttons[] = {
        {ICON_HINT, "Hint", .command = command_for(&beacons_actions[BEACONS_HINT]),
         .tip = "Show the way on. It takes 40 off the final score of up to 1000"},
        {ICON_RESTART, "Retry", .command = command_for(&beacons_actions[BEACONS_RETRY]),
         .tip = "Back to the last flag"},
        {ICON_TURN_RIGHT, "Turn", .command = command_for(&camera_actions[CAMERA_TURN_RIGHT])},
        {0},
        share_button(ui, "Link"),
        {ICON_HELP, ui->by_touch ? "Help" : "Keys", .command = command_for(&window_actions[WINDOW_HELP])},
        {ICON_CLOSE, "Leave", .command = command_for(&window_actions[WINDOW_BACK])},
    };
    if (beacons_of(ui->game)->round.phase != ROUND_WON)
        ui_toolbar(ui, buttons, COUNT_OF(buttons));
}

const ModeHud beacons_hud = {
    .draw_heading = draw_heading,
    .draw_meters = draw_meters,
    .draw_controls = draw_controls,
    .draw_guides = draw_guides,
    .draw_cards = draw_cards,
};
