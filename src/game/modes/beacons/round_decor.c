#include "game/modes/beacons/round_decor.h"

#include "base/maths.h"
#include "base/memory.h"

enum { KERB_RADIUS = 11, STEEP_COST = 5, SHEER_COST = 10 };
enum { FLAG_FADE_TICKS = 50, SLUMPED_TICKS = 24, RING_TICKS = 55, RING_RADIUS = 22 };

/* The top edge of each costly climb. */
static Rgba kerb_colour(const void *ground, Cell cell, Cell beside)
{
    const int cost = footing_is_land(ground, cell) ? route_step_cost(ground, beside, cell) : 0;
    if (cost < STEEP_COST)
        return (Rgba){0};
    return cost < SHEER_COST ? (Rgba){255, 170, 50, 255} : (Rgba){244, 48, 56, 255};
}

/* A rainbow that runs outwards from the flag that was just reached. */
static Tint ring(const void *context, const HighlightedBox *box)
{
    static const vec3s colours[] = {
        {{255, 70, 140}}, {{255, 160, 50}}, {{255, 240, 90}}, {{80, 240, 190}}, {{110, 150, 255}}};
    const float age = (float)((const Round *)context)->leg_ticks / RING_TICKS;
    const int band = (int)floorf(age * (2 - age) * box->radius - box->distance);
    if (band < 0 || band >= COUNT_OF(colours))
        return (Tint){0};
    return (Tint){colours[band], 0.85F * smooth_step(1, 0.5F, age)};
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
        decor->kerbs = (Kerbs){kerb_colour, &round->ground, round->at, KERB_RADIUS};
    if (round->leg > 0 && round->leg_ticks < RING_TICKS)
        decor->highlight =
            (Highlight){ring, round, round->course.beacons[round->leg], RING_RADIUS, round->leg_ticks};
    for (int number = 1; number <= min_int(round->leg + 1, LEGS); number++)
        decor->figures[decor->figure_count++] = beacon(round, number);
    decor->figures[decor->figure_count++] = explorer(round);
}
