#include "base/memory.h"
#include "game/actions.h"
#include "headwaters/bots.h"
#include "headwaters/headwaters.h"
#include "headwaters/puzzles/puzzle.h"
#include "headwaters/rules/play.h"
#include "support/harness.h"

#include <stdlib.h>

enum { GAMBLES = 60, MOST_ATTEMPTS = 200 };

static float shape_noise(int x, int y)
{
    return (float)(hash_cell(x, y) % 256);
}

static float shape_void(int x, int y)
{
    return x == y ? 1 : NAN;
}

/* Returns the gambler's wins. */
static int check_puzzle(Heightmap map, int number)
{
    World *world = world_create(map);
    PuzzleMaker *maker = allocate(1, sizeof *maker);
    puzzle_maker_init(maker, &world->terrain, number);
    while (!puzzle_maker_try(maker))
        assert_true(maker->attempts < MOST_ATTEMPTS);

    static Trial trial;
    const Level *level = &maker->level;
    Blocks blocks = level_solved_blocks(level);
    assert_true(trial_run(&trial, &level->board, &blocks));
    assert_false(trial_run(&trial, &level->board, &level->board.blocks));
    expect(!blocker_wins(level), "blocking the nearest water wins puzzle %d", number);
    const int wins = gambler_play(level, GAMBLES, &(Random){1});
    free(maker);
    world_destroy(world);
    return wins;
}

TEST(level_tiny_noisy_and_empty_maps_all_give_a_real_puzzle)
{
    const int wins =
        check_puzzle(land_of(200, 150, shape_hills), 1) + check_puzzle(land_of(200, 150, shape_hills), 2) +
        check_puzzle(land_of(64, 64, shape_flat), 3) + check_puzzle(land_of(1, 1, shape_flat), 4) +
        check_puzzle(land_of(300, 2, shape_ramp), 5) + check_puzzle(land_of(100, 100, shape_noise), 6) +
        check_puzzle(land_of(50, 50, shape_void), 7);
    assert_true(wins * 100 < 2 * 7 * GAMBLES);
}

/* Returns the number of the puzzle that opens, having checked that it is the map's puzzle of that number. */
static int await_puzzle(Harness *harness)
{
    do {
        SDL_Delay(1);
        harness_wait(harness, 1);
    } while (app_is_busy(harness->app));
    const Headwaters *state = headwaters_of(harness->game);
    assert_true(harness->game->mode == MODE_HEADWATERS && state->kind == BOARD_PUZZLE);
    PuzzleMaker *maker = allocate(1, sizeof *maker);
    puzzle_maker_init(maker, harness->game->terrain, state->number);
    while (!puzzle_maker_try(maker))
        continue;
    assert_memory_equal(&state->play.blocks, &maker->level.board.blocks, sizeof(Blocks));
    free(maker);
    return state->number;
}

TEST(the_key_and_the_button_give_a_puzzle_from_the_land_in_view)
{
    Harness *harness = harness_open("alps --origin 237,93 --size 800x600");
    const Heightmap *map = &harness->game->terrain->map;
    const int number = puzzle_at(map, (Cell){264, 120});
    assert_int_equal(puzzle_at(map, (Cell){250, 130}), number);
    assert_int_not_equal(puzzle_at(map, (Cell){160, 160}), number);

    harness_press(harness, 'j', KMOD_LSHIFT);
    assert_int_equal(await_puzzle(harness), number);
    harness_press(harness, SDLK_ESCAPE, 0);
    harness_choose(harness, &menu_actions[MENU_PLAY]);
    harness_choose(harness, &headwaters_actions[HEADWATERS_PUZZLE]);
    assert_int_equal(await_puzzle(harness), number);
    harness_choose(harness, &headwaters_actions[HEADWATERS_MENU]);
    harness_choose_with(harness, &headwaters_actions[HEADWATERS_MAKE_PUZZLE], puzzle_variation(map, number));
    assert_int_not_equal(await_puzzle(harness), number);
    harness_close(harness);
}

/* Recordings and shared numbers depend on this, on every platform and in every release. */
TEST(a_puzzle_and_its_water_never_change)
{
    const Outcome outcome = run("isoterra replay \"$SOURCE/tests/game/recordings/puzzle.txt\"");
    assert_contains(outcome.out, "\"par\":4,\"stars\":3,\"state\":\"3dee583ad36a9ca9\"");
}

RUN_TESTS(T(level_tiny_noisy_and_empty_maps_all_give_a_real_puzzle),
          T(the_key_and_the_button_give_a_puzzle_from_the_land_in_view),
          T(a_puzzle_and_its_water_never_change))
