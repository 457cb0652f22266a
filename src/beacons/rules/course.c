/* Plans a course: picks a start and five beacons, on land and away from the map's seams. */
#include "base/maths.h"
#include "base/random.h"
#include "beacons/rules/round.h"

enum { FIRST_LEG_STEPS = 12, CANDIDATES = 8, LONGEST_DETOUR_FOR_LAND = 24, START_TRIES = 2048 };

/* Along one axis: clear of the seam by `margin`, or anywhere if there is no seam or no room. */
static bool is_clear(int position, int size, bool seam, int margin)
{
    return !seam || size < 48 ||
           (position >= min_int(margin, size / 4) && position < size - min_int(margin, size / 4));
}

static bool is_clear_of_seams(const WalkGround *ground, Cell cell, int margin)
{
    const Terrain *terrain = ground->terrain;
    return is_clear(cell.x, terrain->map.width, terrain->survey.seam_x, margin) &&
           is_clear(cell.y, terrain->map.height, terrain->survey.seam_y, margin);
}

/* Higher is better: land first, then room to play. */
static int score_start(const WalkGround *ground, Cell cell)
{
    int score = (walk_ground_is_land(ground, cell) ? 8 : 0) + (is_clear_of_seams(ground, cell, 40) ? 4 : 0);
    for (int way = 0; way < 3; way++) {
        const Cell step = route_neighbour((Cell){0, 0}, way);
        score += walk_ground_is_land(ground, (Cell){cell.x + 6 * step.x, cell.y + 6 * step.y});
    }
    return score;
}

static Cell choose_start(const WalkGround *ground, Random *random)
{
    Cell best = {0, 0};
    for (int i = 0, best_score = -1; i < START_TRIES && best_score < 15; i++) {
        const int x = random_below(random, ground->terrain->map.width);
        const Cell cell = {x, random_below(random, ground->terrain->map.height)};
        const int score = score_start(ground, cell);
        if (score > best_score) {
            best_score = score;
            best = cell;
        }
    }
    return best;
}

/* The nth of the 4 * steps cells that are exactly `steps` away. */
static Cell on_ring(Cell centre, int steps, int n)
{
    const Cell corner = route_neighbour((Cell){0, 0}, n / steps);
    const Cell next = route_neighbour((Cell){0, 0}, (n / steps + 1) % 4);
    const int along = n % steps;
    return (Cell){centre.x + corner.x * (steps - along) + next.x * along,
                  centre.y + corner.y * (steps - along) + next.y * along};
}

/* Higher is better: land first, then no seam, then somewhere new. */
enum { SCORE_LAND = 4, SCORE_CLEAR = 2, SCORE_NEW = 1 };

static int score_beacon(const WalkGround *ground, const Course *course, int leg, Cell cell)
{
    bool is_new = true;
    for (int i = 0; i < leg; i++)
        is_new = is_new && route_distance(cell, course->beacons[i]) >= FIRST_LEG_STEPS;
    return (walk_ground_is_land(ground, cell) ? SCORE_LAND : 0) +
           (is_clear_of_seams(ground, cell, 6) ? SCORE_CLEAR : 0) + (is_new ? SCORE_NEW : 0);
}

typedef struct {
    Cell cells[CANDIDATES];
    int count, score;
} Candidates;

/* Reservoir sampling among the ring's cells with the highest score. */
static Candidates sample_candidates(const WalkGround *ground, const Course *course, int leg, int steps,
                                    Random *random)
{
    Candidates sampled = {.score = -1};
    for (int n = 0, seen = 0; n < 4 * steps; n++) {
        const Cell cell = on_ring(course->beacons[leg], steps, n);
        const int score = score_beacon(ground, course, leg, cell);
        if (score < sampled.score)
            continue;
        seen = score > sampled.score ? 1 : seen + 1;
        const int slot = seen <= CANDIDATES ? seen - 1 : random_below(random, seen);
        if (slot < CANDIDATES)
            sampled.cells[slot] = cell;
        sampled.score = score;
        sampled.count = min_int(seen, CANDIDATES);
    }
    return sampled;
}

/* Picks the beacon that most rewards route finding: the one with the highest ratio of straight cost to par.
 */
static void plan_leg(const WalkGround *ground, Course *course, int leg, int steps, Random *random)
{
    Candidates sampled = sample_candidates(ground, course, leg, steps, random);
    for (int extra = 1; extra <= LONGEST_DETOUR_FOR_LAND && sampled.score < SCORE_LAND; extra++) {
        const Candidates farther = sample_candidates(ground, course, leg, steps + extra, random);
        if (farther.score >= SCORE_LAND)
            sampled = farther;
    }
    for (int i = 0, best_straight = 0; i < sampled.count; i++) {
        const int straight = route_straight_cost(ground, course->beacons[leg], sampled.cells[i]);
        const int par = route_cheapest_cost(ground, course->beacons[leg], sampled.cells[i]);
        if (i == 0 || straight * course->pars[leg] > best_straight * par) {
            best_straight = straight;
            course->pars[leg] = par;
            course->beacons[leg + 1] = sampled.cells[i];
        }
    }
}

Course course_plan(const WalkGround *ground, int number)
{
    Random random = {hash_mix((uint64_t)number)};
    Course course = {.beacons = {choose_start(ground, &random)}};
    for (int leg = 0, steps = FIRST_LEG_STEPS; leg < LEGS; leg++) {
        plan_leg(ground, &course, leg, steps, &random);
        steps = route_distance(course.beacons[leg], course.beacons[leg + 1]) + 4 + leg / 2;
    }
    return course;
}

uint64_t course_hash(const Course *course)
{
    uint64_t hash = 0;
    for (int i = 0; i <= LEGS; i++)
        hash = hash_mix(hash + hash_cell(course->beacons[i].x, course->beacons[i].y));
    for (int leg = 0; leg < LEGS; leg++)
        hash = hash_mix(hash + (uint64_t)course->pars[leg]);
    return hash;
}

int course_par(const Course *course)
{
    int par = 0;
    for (int leg = 0; leg < LEGS; leg++)
        par += course->pars[leg];
    return par;
}

int course_energy(const Course *course, int leg)
{
    const int tenths = 15 - leg;
    return (course->pars[leg] * tenths + 9) / 10;
}
