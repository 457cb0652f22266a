#include "game/modes/beacons/round_decor.h"

#include "base/maths.h"

enum { WARNING_RADIUS = 12, STEEP_COST = 5, SHEER_COST = 16, FLAG_FADE_TICKS = 50, SLUMPED_TICKS = 24 };

/* Redder as the costliest way onto the cell costs more. */
static Tint warning(const void *ground, const HighlightedBox *box)
{
    int costliest = 0;
    for (int way = 0; way < 4 && box->level == 0; way++)
        costliest = max_int(costliest, route_step_cost(ground, route_neighbour(box->cell, way), box->cell));
    if (costliest < STEEP_COST)
        return (Tint){0};
    const float steepness = 0.36F + 0.4F * smooth_step(STEEP_COST, SHEER_COST, (float)costliest);
    return (Tint){{{236, 72, 44}}, steepness * smooth_step(box->radius, box->radius * 0.7F, box->distance)};
}

static Figure beacon(const Round *round, int number)
{
    Figure figure = {.kind = FIGURE_BARE_POLE, .cell = round->course.beacons[number]};
    if (number > round->leg) {
        figure.kind = FIGURE_FLAG;
    } else if (number == round->leg && round->leg_ticks < FLAG_FADE_TICKS) {
        figure.kind = FIGURE_FADING_FLAG;
        figure.progress = (float)round->leg_ticks / FLAG_FADE_TICKS;
    }
    return figure;
}

static Figure explorer(const Round *round)
{
    Figure figure = {FIGURE_EXPLORER, round->at, round->hopped_from, (float)round->hop_ticks / HOP_TICKS, 0};
    if (round->phase == ROUND_EXHAUSTED)
        figure.slump = smooth_step(HOP_TICKS, SLUMPED_TICKS, (float)round->phase_ticks);
    return figure;
}

void round_decorate(const Round *round, Decor *decor)
{
    decor->fixed_relief = round->ground.relief;
    decor->gray = round->gray;
    decor->flash = round->flash;
    if (round->phase != ROUND_WON)
        decor->highlight = (Highlight){warning, &round->ground, round->at, WARNING_RADIUS, 0};
    for (int number = 1; number <= min_int(round->leg + 1, LEGS); number++)
        decor->figures[decor->figure_count++] = beacon(round, number);
    decor->figures[decor->figure_count++] = explorer(round);
}
