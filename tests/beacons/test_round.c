#include "base/maths.h"
#include "base/random.h"
#include "beacons/beacons.h"
#include "game/recording.h"
#include "support/lands.h"

enum {
    KIND_HILLS,
    KIND_ONE_CELL,
    KIND_FLAT,
    KIND_ALL_SEA,
    KIND_SPIKED,
    KIND_MOSTLY_MISSING,
    KIND_ROUGH,
    KIND_RAMP,
    KINDS
};

static Heightmap seeded_land(uint64_t seed)
{
    Random random = {seed};
    const int kind = (int)(seed % KINDS), width = kind == KIND_ONE_CELL ? 1 : 2 + random_below(&random, 120);
    Heightmap map = land_of(width, kind == KIND_ONE_CELL ? 1 : 1 + random_below(&random, 120),
                            kind == KIND_RAMP ? shape_ramp : shape_hills);
    if (kind == KIND_ALL_SEA)
        heightmap_set_metres(&map);
    for (size_t i = 0; i < heightmap_cells(&map); i++) {
        const float chance = random_unit(&random), hill = map.samples[i];
        map.samples[i] = kind == KIND_FLAT                               ? 7
                         : kind == KIND_ALL_SEA                          ? -1 - hill
                         : kind == KIND_SPIKED && chance < 0.01F         ? 32767
                         : kind == KIND_MOSTLY_MISSING && chance < 0.95F ? NAN
                         : kind == KIND_ROUGH                            ? chance
                                                                         : hill;
    }
    return map;
}

static void set_up(World *world, uint64_t seed)
{
    beacons_of(&world->game)->number = (int)(seed / 3);
    world->game.view.camera.turn = (int)(seed / KINDS % 4);
}

TEST(every_round_is_won_at_par_by_replaying_its_solution)
{
    for (uint64_t seed = 0; seed < 320; seed++) {
        World *solver = world_create(seeded_land(seed)), *player = world_create(seeded_land(seed));
        set_up(solver, seed);
        set_up(player, seed);
        Recording solution = {.map = copy_string("map")}, parsed;
        Text text = {0};
        Error error;
        round_solve(&solution, &solver->game);
        recording_format(&solution, &text);
        assert_ok(recording_parse(&parsed, text.chars, &error));
        recording_play(&parsed, &player->game);

        const RoundResult result = beacons_result(&player->game);
        expect(result.stars == 3 && result.spent == result.par && result.score == 1000,
               "seed %d: spent %d of %d", (int)seed, result.spent, result.par);
        const Cell *beacons = beacons_of(&player->game)->round.course.beacons;
        for (int leg = 1; leg < LEGS; leg++)
            assert_true(route_distance(beacons[leg], beacons[leg + 1]) >
                        route_distance(beacons[leg - 1], beacons[leg]));
        text_free(&text);
        recording_free(&solution);
        recording_free(&parsed);
        world_destroy(solver);
        world_destroy(player);
    }
}

/* Relaxes every cell of a square around the goal until nothing changes: slow, and plainly right. */
enum { REACH = 45, SIDE = 2 * REACH + 1 };

static int *plain_costs(const WalkGround *ground, Cell goal)
{
    int *costs = allocate((size_t)SIDE * SIDE, sizeof *costs);
    for (int i = 0; i < SIDE * SIDE; i++)
        costs[i] = i == SIDE * SIDE / 2 ? 0 : NO_WAY;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < 4 * SIDE * SIDE; i++) {
            const Cell at = {i / 4 % SIDE, i / 4 / SIDE}, next = route_neighbour(at, i % 4);
            if (next.x < 0 || next.y < 0 || next.x == SIDE || next.y == SIDE ||
                costs[next.y * SIDE + next.x] >= costs[i / 4])
                continue;
            const Cell from = {goal.x - REACH + at.x, goal.y - REACH + at.y};
            const int cost =
                costs[next.y * SIDE + next.x] + route_step_cost(ground, from, route_neighbour(from, i % 4));
            changed |= cost < costs[i / 4];
            costs[i / 4] = min_int(costs[i / 4], cost);
        }
    }
    return costs;
}

TEST(full_gray_means_exactly_that_the_leg_cannot_be_won)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        World *world = world_create(seeded_land(seed * KINDS + (seed % 2 ? KIND_ROUGH : KIND_HILLS)));
        Round *round = &beacons_of(&world->game)->round;
        world_do(world, "play");
        const Cell goal = round->course.beacons[1];
        int *costs = plain_costs(&round->ground, goal);
        Random random = {seed};
        for (int step = 0; step < 300 && round->leg == 0; step++) {
            const int cheapest = costs[(round->at.y - goal.y + REACH) * SIDE + round->at.x - goal.x + REACH];
            assert_int_equal(round_spare(round), max_int(round->energy - cheapest, -1));
            assert_int_equal(round_grayness(round) == 1, cheapest > round->energy);
            assert_int_equal(round->phase == ROUND_EXHAUSTED, cheapest > round->energy);
            if (round->phase == ROUND_EXHAUSTED)
                round_retry_leg(round);
            else
                round_hop(round, route_neighbour((Cell){0, 0}, random_below(&random, 4)));
        }
        assert_true(round->losses > 0);
        free(costs);
        world_destroy(world);
    }
}

TEST(a_lost_leg_returns_to_its_beacon_with_a_penalty)
{
    World *world = world_create(land_of(8, 8, shape_flat));
    const Round *round = &beacons_of(&world->game)->round;
    world_do(world, "play");
    assert_int_equal(round->energy, 18);
    int hops = 0;
    for (; round->phase == ROUND_WALKING; hops++)
        world_do(world, hops % 2 ? "hop-up" : "hop-down");
    world_do(world, "hop-up");
    world_wait(world, 60);
    assert_true(round->phase == ROUND_WALKING && cell_equal(round->at, round->course.beacons[0]) &&
                round->flash > 0);
    assert_int_equal(round->spent, hops + 10);
    assert_int_equal(round->energy, 18);
    world_destroy(world);
}

TEST(clicks_walk_and_a_hint_costs_points_once)
{
    World *world = world_create(land_of(8, 8, shape_flat));
    const Round *round = &beacons_of(&world->game)->round;
    world_do(world, "play");
    world_do(world, "hint");
    world_do(world, "hint");
    for (int leg = 1; leg <= LEGS; leg++) {
        const Cell beacon = round->course.beacons[leg];
        game_apply(&world->game, &(Command){.action = action_named("walk"), .x = beacon.x, .y = beacon.y});
        world_wait(world, 50 * HOP_TICKS);
    }
    assert_int_equal(round_result(round).score, 1000 - HINT_POINTS);
    world_do(world, "play");
    assert_true(round->number == 2 && round->spent == 0);
    world_destroy(world);
}

TEST(costs_rise_with_the_square_of_the_climb)
{
    Heightmap map = land_of(8, 1, shape_flat);
    memcpy(map.samples, (const float[]){10, 10, 10.1F, 10.6F, 11.6F, 99, 0, NAN}, 8 * sizeof(float));
    heightmap_set_metres(&map);
    World *world = world_create(map);
    const WalkGround ground = {&world->terrain, 1};
    static const int costs[] = {1, 2, 6, 18, MAX_STEP_COST, WATER_COST};
    for (int x = 0; x < COUNT_OF(costs); x++)
        assert_int_equal(route_step_cost(&ground, (Cell){x, 0}, (Cell){x + 1, 0}), costs[x]);
    assert_int_equal(route_step_cost(&ground, (Cell){5, 0}, (Cell){4, 0}), 1);
    assert_false(walk_ground_is_land(&ground, (Cell){7, 0}));
    world_destroy(world);
}

TEST(scenery_does_not_change_a_round_and_brushes_are_off)
{
    World *plain = world_create(land_of(200, 200, shape_hills)),
          *dressed = world_create(land_of(200, 200, shape_hills));
    dressed->game.view.scenery = (Scenery){.hour = 3, .sea = 150, .relief = 4, .palette = 7};
    world_do(dressed, "fit");
    world_do(plain, "play");
    world_do(dressed, "play");
    assert_memory_equal(&beacons_of(&plain->game)->round.course, &beacons_of(&dressed->game)->round.course,
                        sizeof(Course));
    for (int i = 0; i <= LEGS; i++)
        assert_true(walk_ground_is_land(&beacons_of(&plain->game)->round.ground,
                                        beacons_of(&plain->game)->round.course.beacons[i]));

    world_do(plain, "point");
    for (const char *const *action =
             (const char *const[]){"sculpt", "paint", "raise-sea", "more-relief", NULL};
         *action; action++)
        world_do(plain, *action);
    world_wait(plain, 5);
    assert_true(plain->game.mode == MODE_BEACONS && plain->terrain.edits == 0);
    assert_true(isnan(plain->game.view.scenery.sea) && plain->game.view.scenery.relief == 1);
    world_destroy(plain);
    world_destroy(dressed);
}

TEST(stars_and_points_change_exactly_at_their_thresholds)
{
    static const struct {
        int spent, hints, stars, score;
    } cases[] = {{200, 0, 3, 1000}, {230, 0, 3, 869}, {231, 0, 2, 865}, {300, 1, 2, 626},
                 {301, 0, 1, 664},  {900, 5, 1, 22},  {900, 6, 1, 0}};
    Round round = {.phase = ROUND_WON, .course.pars = {20, 30, 40, 50, 60}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        round.spent = cases[i].spent;
        round.hints = cases[i].hints;
        assert_int_equal(round_result(&round).stars, cases[i].stars);
        assert_int_equal(round_result(&round).score, cases[i].score);
    }
    round.phase = ROUND_WALKING;
    assert_int_equal(round_result(&round).stars, 0);
}

TEST(each_leg_has_a_tenth_less_to_spare_rounded_up)
{
    const Course course = {.pars = {21, 21, 21, 21, 20}};
    static const int energies[LEGS] = {32, 30, 28, 26, 22};
    for (int leg = 0; leg < LEGS; leg++)
        assert_int_equal(course_energy(&course, leg), energies[leg]);
}

RUN_TESTS(T(stars_and_points_change_exactly_at_their_thresholds),
          T(each_leg_has_a_tenth_less_to_spare_rounded_up),
          T(every_round_is_won_at_par_by_replaying_its_solution),
          T(full_gray_means_exactly_that_the_leg_cannot_be_won),
          T(a_lost_leg_returns_to_its_beacon_with_a_penalty), T(clicks_walk_and_a_hint_costs_points_once),
          T(costs_rise_with_the_square_of_the_climb), T(scenery_does_not_change_a_round_and_brushes_are_off))
