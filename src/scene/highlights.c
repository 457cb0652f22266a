#include "scene/highlights.h"

#include "base/maths.h"

#include <cglm/struct.h>

enum { WARNING_RADIUS = 12, STEEP_COST = 5 };

typedef struct {
    vec3s colour;
    float amount;
} Mark;

/* `distance` is from the middle of the marked area, in boxes. */
typedef Mark Marker(const Game *game, const Lattice *lattice, Cell cell, float distance, float radius);

static Mark footprint(const Game *game, const Lattice *lattice, Cell cell, float distance, float radius)
{
    (void)lattice, (void)cell;
    static const vec3s colours[BRUSH_COUNT] = {
        {{255, 140, 24}}, {{255, 56, 120}}, {{70, 230, 255}}, {{176, 110, 255}}};
    const bool on_ring = distance >= radius - max_float(1, radius / 10);
    return (Mark){colours[game->sculptor.kind],
                  on_ring ? 0.9F : 0.15F + 0.3F * brush_weight(radius, distance, 0)};
}

/* Redder as the dearest way onto the cell from land or water beside it costs more. */
static Mark warning(const Game *game, const Lattice *lattice, Cell cell, float distance, float radius)
{
    const Ground *ground = &game->round.ground;
    int dearest = 0;
    for (int way = 0; way < 4 && lattice->level == 0; way++)
        dearest = max_int(dearest, route_step_cost(ground, route_neighbour(cell, way), cell));
    const float steepness =
        dearest < STEEP_COST ? 0 : 0.36F + 0.4F * smooth_step(STEEP_COST, 16, (float)dearest);
    return (Mark){{{236, 72, 44}}, steepness * smooth_step(radius, radius * 0.7F, distance)};
}

static void paint(LitGround *lit, const Game *game, Cell centre, float cells, Marker *marker)
{
    const Lattice *lattice = &lit->lattice;
    const vec2s place = lattice_place(lattice, centre.x + 0.5, centre.y + 0.5);
    const float radius = max_float(cells / lattice_box_cells(lattice), 1);
    const float last_column = (float)(lattice->columns - 1), last_row = (float)(lattice->rows - 1);
    for (int row = (int)clamp_float(place.y - radius, 0, last_row);
         row <= (int)clamp_float(place.y + radius, 0, last_row); row++) {
        for (int column = (int)clamp_float(place.x - radius, 0, last_column);
             column <= (int)clamp_float(place.x + radius, 0, last_column); column++) {
            const float distance = hypotf((float)column + 0.5F - place.x, (float)row + 0.5F - place.y);
            if (distance >= radius)
                continue;
            const Mark mark = marker(game, lattice, lattice_cell(lattice, column, row), distance, radius);
            vec3s *colour = &lit->shading[lit_ground_index(lit, column, row)].colour;
            *colour = glms_vec3_lerp(*colour, mark.colour, mark.amount);
        }
    }
}

void highlights_paint(LitGround *lit, const Game *game)
{
    if (game->mode == MODE_SCULPTING && game->pointing)
        paint(lit, game, game->pointer, sculptor_radius(&game->sculptor, camera_span(&game->camera)),
              footprint);
    if (game->mode == MODE_ROUND && game->round.phase != ROUND_WON)
        paint(lit, game, game->round.at, WARNING_RADIUS, warning);
}
