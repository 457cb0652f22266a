/* Plays a round: hops, walks, energy, hints and the score. */
#include "beacons/rules/round.h"

#include "base/maths.h"
#include "base/memory.h"

enum { EXHAUSTED_TICKS = 50, LONGEST_WALK = 200, EASY_COST = 3 };

/* The most that may be spent for two and for three stars, in hundredths of par. */
enum { TWO_STARS = 150, THREE_STARS = 115 };

static void trail_add(Trail *trail, Cell cell)
{
    trail->cells = reserve(trail->cells, &trail->capacity, trail->count + 1, sizeof cell);
    trail->cells[trail->count++] = cell;
}

static void enter_phase(Round *round, RoundPhase phase)
{
    round->was_lost = round->phase == ROUND_EXHAUSTED;
    round->phase = phase;
    round->phase_ticks = 0;
    round->walking = false;
    round->hint_steps = 0;
}

static void begin_leg(Round *round)
{
    const Cell goal = round->course.beacons[round->leg + 1];
    round->energy = course_energy(&round->course, round->leg);
    round->leg_start = round->walked.count;
    round->leg_ticks = 0;
    enter_phase(round, ROUND_WALKING);

    cost_field_free(&round->field);
    cost_field_init(&round->field, &round->ground, round->at, goal, round->energy);
    for (Cell cell = round->at; !cell_equal(cell, goal);) {
        cell = cost_field_next(&round->field, &round->ground, cell);
        trail_add(&round->best, cell);
    }
}

void round_init(Round *round, const Terrain *terrain, int number)
{
    *round = (Round){.number = number, .ground = walk_ground_of(terrain), .hop_ticks = HOP_TICKS};
    round->course = course_plan(&round->ground, number);
    round->at = round->hopped_from = round->course.beacons[0];
    trail_add(&round->walked, round->at);
    trail_add(&round->best, round->at);
    begin_leg(round);
}

void round_free(Round *round)
{
    cost_field_free(&round->field);
    free(round->walked.cells);
    free(round->best.cells);
    *round = (Round){0};
}

static void reach_beacon(Round *round)
{
    if (++round->leg < LEGS) {
        round->outcome = HOP_REACHED_FLAG;
        begin_leg(round);
        return;
    }
    round->outcome = HOP_WON_ROUND;
    round->leg_ticks = 0;
    enter_phase(round, ROUND_WON);
}

static void lose_leg(Round *round)
{
    round->outcome = HOP_LOST_LEG;
    round->losses++;
    round->spent += LOSS_PENALTY;
    enter_phase(round, ROUND_EXHAUSTED);
}

static void step_to(Round *round, Cell next)
{
    const int cost = route_step_cost(&round->ground, round->at, next);
    const bool cheapest =
        cost + cost_field_at(&round->field, next) == cost_field_at(&round->field, round->at);
    round->hint_steps = cheapest ? max_int(round->hint_steps - 1, 0) : 0;
    round->outcome = cost > EASY_COST ? HOP_CLIMBED : HOP_EASY;
    if (!walk_ground_is_land(&round->ground, next))
        round->outcome = HOP_INTO_WATER;
    round->hopped_from = round->at;
    round->hop_ticks = 0;
    round->at = next;
    round->energy -= cost;
    round->spent += cost;
    trail_add(&round->walked, next);

    if (round_spare(round) < 0)
        lose_leg(round);
    else if (cell_equal(next, round->field.goal))
        reach_beacon(round);
}

void round_hop(Round *round, Cell step)
{
    round->walking = false;
    if (round->phase == ROUND_WALKING)
        step_to(round, (Cell){round->at.x + step.x, round->at.y + step.y});
}

static bool hop_loses_leg(const Round *round, int energy, Cell from, Cell to)
{
    return energy - route_step_cost(&round->ground, from, to) < cost_field_at(&round->field, to);
}

int round_safe_hops(const Round *round, Cell cell, bool *would_lose)
{
    int hops = 0, energy = round->energy;
    *would_lose = false;
    for (Cell at = round->at; !cell_equal(at, cell) && !cell_equal(at, round->field.goal); hops++) {
        const Cell next = route_straight_step(round->at, at, cell);
        *would_lose = hop_loses_leg(round, energy, at, next);
        if (*would_lose)
            break;
        energy -= route_step_cost(&round->ground, at, next);
        at = next;
    }
    return hops;
}

static void continue_walk(Round *round)
{
    const Cell next = route_straight_step(round->walk_from, round->at, round->walk_to);
    if (!round->walks_safely || !hop_loses_leg(round, round->energy, round->at, next)) {
        step_to(round, next);
        return;
    }
    round->walking = false;
    round->outcome = HOP_REFUSED;
}

void round_walk_to(Round *round, Cell cell, bool safely)
{
    round->walks_safely = safely;
    round->walk_from = round->at;
    round->walk_to = cell;
    round->walking = round->phase == ROUND_WALKING && route_distance(round->at, cell) <= LONGEST_WALK;
}

void round_hint(Round *round)
{
    if (round->phase != ROUND_WALKING || round->hint_steps == HINT_STEPS)
        return;
    round->hints++;
    round->hint_steps = HINT_STEPS;
}

void round_retry_leg(Round *round)
{
    if (round->phase == ROUND_WON || round->walked.count == round->leg_start)
        return;
    round->at = round->hopped_from = round->course.beacons[round->leg];
    round->energy = course_energy(&round->course, round->leg);
    round->walked.count = round->leg_start;
    round->flash = 1;
    enter_phase(round, ROUND_WALKING);
}

void round_tick(Round *round)
{
    round->hop_ticks = min_int(round->hop_ticks + 1, HOP_TICKS);
    round->phase_ticks++;
    round->leg_ticks++;
    round->gray = approach(round->gray, round_grayness(round), 0.06F);
    round->flash = approach(round->flash, 0, 0.05F);

    round->walking = round->walking && !cell_equal(round->at, round->walk_to);
    if (round->walking && round->hop_ticks == HOP_TICKS)
        continue_walk(round);
    if (round->phase == ROUND_EXHAUSTED && round->phase_ticks >= EXHAUSTED_TICKS)
        round_retry_leg(round);
}

int round_spare(const Round *round)
{
    return max_int(round->energy - cost_field_at(&round->field, round->at), -1);
}

static int starting_spare(const Round *round)
{
    const int leg = min_int(round->leg, LEGS - 1);
    return course_energy(&round->course, leg) - round->course.pars[leg];
}

float round_grayness(const Round *round)
{
    if (round->phase == ROUND_WON)
        return 0;
    return 1 - (float)(round_spare(round) + 1) / (float)(starting_spare(round) + 1);
}

RoundResult round_result(const Round *round)
{
    RoundResult result = {.spent = round->spent, .par = course_par(&round->course)};
    if (round->phase == ROUND_WON) {
        result.stars = 1 + (result.spent * 100 <= result.par * TWO_STARS) +
                       (result.spent * 100 <= result.par * THREE_STARS);
        result.score = max_int(1000 * result.par / result.spent - HINT_POINTS * round->hints, 0);
    }
    return result;
}
