/* Plays rounds on the built-in maps with two simple bots, to show how hard the rules make them. */
#include "beacons/rules/round.h"
#include "document/document.h"

enum { ROUNDS = 40 };

/* The cheapest of the one or two hops that lead nearer, looking a second hop ahead. */
static int greedy_cost(const WalkGround *ground, Cell at, Cell goal)
{
    int total = 0;
    while (!cell_equal(at, goal)) {
        Cell best = at;
        for (int way = 0, least = NO_WAY; way < 16; way++) {
            const Cell first = route_neighbour(at, way / 4), second = route_neighbour(first, way % 4);
            const bool arrives = cell_equal(first, goal);
            const int cost =
                route_step_cost(ground, at, first) + (arrives ? 0 : route_step_cost(ground, first, second));
            if (cost < least && (arrives || route_distance(second, goal) == route_distance(at, goal) - 2)) {
                least = cost;
                best = first;
            }
        }
        total += route_step_cost(ground, at, best);
        at = best;
    }
    return total;
}

static void play(const Document *map)
{
    const WalkGround ground = walk_ground_of(&map->terrain);
    int straight = 0, greedy = 0, par = 0;
    for (int number = 1; number <= ROUNDS; number++) {
        const Course course = course_plan(&ground, number);
        par += course_par(&course);
        for (int leg = 0; leg < LEGS; leg++) {
            const Cell from = course.beacons[leg], to = course.beacons[leg + 1];
            straight += route_straight_cost(&ground, from, to) <= course_energy(&course, leg);
            greedy += greedy_cost(&ground, from, to) <= course_energy(&course, leg);
        }
    }
    printf("%-10s of %d legs, straight wins %d and greedy %d; mean par %d\n", map->spec, ROUNDS * LEGS,
           straight, greedy, par / ROUNDS);
}

int main(void)
{
    for (NoiseStyle style = 0; style < STYLE_COUNT; style++) {
        Error error;
        Document *map = document_open(noise_style_name(style), &MAP_SETTINGS_DEFAULT, NULL, &error);
        if (!map)
            return fprintf(stderr, "%s\n", error.message) >= 0;
        play(map);
        document_free(map);
    }
    return 0;
}
