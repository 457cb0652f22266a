#include "base/random.h"
#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "headwaters/puzzles/maker.h"
#include "headwaters/puzzles/sites.h"
#include "support/script.h"

#include <stdio.h>
#include <stdlib.h>

static float shape_noise(int x, int y)
{
    return (float)(hash_cell(x, y) % 256);
}

/* No data but for one line. */
static float shape_void(int x, int y)
{
    return x == y ? 1 : NAN;
}

/* A gorge that falls to the west, and on to a flat sea. */
static float shape_gorge(int x, int y)
{
    return max_float((float)(x - 24 + abs(y - 42)), 0);
}

static Trial trial;

static int troubles_with(const Board *board, const Blocks *blocks)
{
    trial_run(&trial, board, blocks);
    int troubles = 0;
    for (int i = 0; i < board->piece_count; i++)
        troubles += trial.verdict.troubles[i] != TROUBLE_NONE;
    return troubles;
}

/* It shares no code with the maker's own greedy player, and tries every cell. */
static bool best_previewed_moves_win(const Board *board)
{
    Blocks blocks = board->blocks;
    for (int troubles = troubles_with(board, &blocks); troubles > 0;) {
        const Blocks before = blocks;
        const int troubles_before = troubles;
        for (int i = 0; i < 2 * board_cells(board); i++) {
            Blocks moved = before;
            if (!move_apply(board, &moved, (Move){board_cell(board, i / 2), i % 2 ? 1 : -1}))
                continue;
            const int left = troubles_with(board, &moved);
            blocks = left < troubles ? moved : blocks;
            troubles = min_int(troubles, left);
        }
        if (troubles == troubles_before)
            return false;
    }
    return true;
}

static void assert_small_and_calm(const Board *board)
{
    assert_in_range(board->width, 5, 8);
    assert_in_range(board->height, 5, 8);
    int pairs = 0, steps = 0;
    for (int i = 0; i < board_cells(board); i++) {
        for (int way = 0; way < 2 && board_is_land(board, i); way++) {
            const int front = board_neighbour(board, i, way);
            const int rise = board->blocks.at[front] - board->blocks.at[i];
            pairs += board_is_land(board, front);
            steps += board_is_land(board, front) && rise != 0;
            assert_true(rise <= (way ? 1 : 2));
        }
    }
    assert_true(100 * steps < 45 * pairs);
}

static void assert_good_puzzle(const Level *level)
{
    const Board *board = &level->board;
    assert_small_and_calm(board);
    assert_in_range(board->piece_count - 1, 2, 4);
    assert_in_range(level->par, 3, 4);
    assert_int_equal(board->limit, level->par + 1);
    assert_false(best_previewed_moves_win(board));

    assert_true(troubles_with(board, &board->blocks) >= 2);
    for (int i = 0; i < board_cells(board); i++)
        expect(board->materials[i] != MATERIAL_GRAVEL || trial.water.depth[i] >= WET_DEPTH, "a bed is dry");
    const Blocks solved = level_solved_blocks(level);
    assert_true(trial_run(&trial, board, &solved));
    for (int i = 0; i < board_cells(board); i++)
        expect(trial.water.depth[i] == 0 || trial.water.depth[i] >= 2 * WET_DEPTH, "it wins by a thin film");
}

static const Puzzle *puzzle_of(Heightmap map, int number)
{
    static Puzzle puzzle;
    World *world = world_create(map);
    river_puzzle_make(&puzzle, &world->terrain, number);
    world_destroy(world);
    return &puzzle;
}

TEST(level_tiny_noisy_and_empty_maps_all_give_a_good_puzzle)
{
    assert_good_puzzle(&puzzle_of(land_of(200, 150, shape_hills), MAX_PUZZLE)->level);
    assert_good_puzzle(&puzzle_of(land_of(64, 64, shape_flat), 3)->level);
    assert_good_puzzle(&puzzle_of(land_of(1, 1, shape_flat), 4)->level);
    assert_good_puzzle(&puzzle_of(land_of(300, 2, shape_ramp), 5)->level);
    assert_good_puzzle(&puzzle_of(land_of(100, 100, shape_noise), 6)->level);
    assert_good_puzzle(&puzzle_of(land_of(50, 50, shape_void), 7)->level);
}

TEST(a_gorge_is_turned_to_run_towards_the_camera_and_keeps_its_coast)
{
    const Puzzle *puzzle = puzzle_of(land_of(84, 84, shape_gorge), 1);
    assert_good_puzzle(&puzzle->level);
    assert_in_range(square_middle(puzzle->square).y, 42 - puzzle->square.span / 4,
                    42 + puzzle->square.span / 4);

    const Board *board = &puzzle->level.board;
    const Cell spring = board->pieces[0].cell;
    trial_run(&trial, board, &board->blocks);
    Cell mouth = spring;
    for (int i = 0; i < board_cells(board); i++)
        mouth = trial.water.depth[i] >= WET_DEPTH ? board_cell(board, i) : mouth;
    assert_true(mouth.y - spring.y >= 4);
    const uint8_t *beyond = &board->materials[board_index(board, mouth)];
    assert_true(beyond[1] == MATERIAL_SEA || beyond[board_columns(board)] == MATERIAL_SEA);
}

static void await_puzzle(Harness *harness)
{
    do {
        SDL_Delay(1);
        harness_wait(harness, 1);
    } while (app_is_busy(harness->app));
    const Headwaters *state = headwaters_of(harness->game);
    assert_true(harness->game->mode == MODE_HEADWATERS && state->kind == BOARD_PUZZLE);
    assert_false(state->is_classic_puzzle);
}

static void win_by_mouse(Harness *harness)
{
    const Play *play = &headwaters_of(harness->game)->play;
    for (const Move *move = play->level.solution; move < play->level.solution + play->level.par; move++) {
        const Cell point = harness_point_of(harness, move->cell);
        const int button = move->change < 0 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
        harness_move(harness, point.x, point.y);
        harness_button(harness, button, point.x, point.y, true);
        harness_button(harness, button, point.x, point.y, false);
        harness_wait(harness, 10);
    }
    harness_wait(harness, 4 * TICKS_PER_SECOND);
    assert_int_equal(headwaters_stars(headwaters_of(harness->game)), 3);
}

TEST(the_key_the_menu_another_and_next_give_river_puzzles_and_a_recording_repeats_them)
{
    Harness *harness = harness_open_afresh("alps --origin 137,93 --turn 2 --size 800x600 --record play.txt");
    const Headwaters *board = headwaters_of(harness->game);
    harness_press(harness, 'j', KMOD_LSHIFT);
    await_puzzle(harness);
    const int number = board->number;
    const uint64_t first = level_hash(&board->play.level);
    const Cell middle = square_middle(board->made_puzzle.square);
    assert_in_range(middle.x, 137, 137 + DEFAULT_GRID);
    assert_in_range(middle.y, 93, 93 + DEFAULT_GRID);
    assert_int_equal(board->shown.camera.turn, 0);

    script_input(harness, "Esc @play-menu @puzzle-here");
    await_puzzle(harness);
    assert_int_equal(level_hash(&board->play.level), first);

    const int another = puzzle_variation(&harness->game->terrain->map, number);
    harness_choose(harness, &headwaters_actions[HEADWATERS_MENU]);
    harness_choose_with(harness, &headwaters_actions[HEADWATERS_MAKE_PUZZLE], another);
    await_puzzle(harness);
    assert_int_equal(board->number, another);
    assert_int_not_equal(level_hash(&board->play.level), first);

    win_by_mouse(harness);
    harness_press(harness, SDLK_RETURN, 0);
    await_puzzle(harness);
    assert_int_equal(board->number, another + 1);
    win_by_mouse(harness);
    char ending[64];
    snprintf(ending, sizeof ending, "\"stars\":3,\"state\":\"%016llx\"",
             (unsigned long long)flowing_water_hash(&board->play.water));
    harness_close(harness);
    assert_contains(run("isoterra replay play.txt").out, ending);
}

TEST(a_view_of_any_place_and_size_has_a_number_that_leads_back_to_it)
{
    static SiteCut cuts[SITE_CUTS];
    World *world = world_create(land_of(700, 500, shape_ramp));
    const Cell middle = {410, 230};
    for (int span = 54; span < 250; span *= 2) {
        const int number = puzzle_variation(&world->map, puzzle_at(&world->map, middle, span));
        site_cut(cuts, &world->terrain, number, 12);
        const Cell found = square_middle(cuts[0].square);
        assert_true(abs(found.x - middle.x) <= span / 6 && abs(found.y - middle.y) <= span / 6);
        assert_in_range(cuts[0].square.span, span, 2 * span);
    }
    assert_int_equal(puzzle_at(&world->map, (Cell){350 - 700, 250 + 500}, 4), 1);
    world_destroy(world);
}

TEST(a_puzzle_that_is_being_made_can_be_replaced_or_abandoned)
{
    Harness *harness = harness_open_afresh("alps");
    harness_press(harness, 'j', KMOD_LSHIFT);
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_MAKE_PUZZLE], 5));
    await_puzzle(harness);
    assert_int_equal(headwaters_of(harness->game)->number, 5);
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_MAKE_PUZZLE], 6));
    app_update(harness->app, 0);
    assert_true(app_is_busy(harness->app));
    harness_close(harness);
}

TEST(the_command_line_proves_and_solves_one)
{
    const Outcome proof = run("isoterra solve haven --river-puzzle 1 --prove");
    assert_contains(proof.out, "\"par\":\t3,\n\t\"solutions\":\t2,\n\t\"proved\":\ttrue");
    const Outcome replay =
        run("isoterra solve haven --river-puzzle 1 -o win.txt && "
            "grep -q river-puzzle=1 win.txt && ISOTERRA_THREADS=1 isoterra replay win.txt");
    assert_contains(replay.out, "\"won\":true,\"spent\":3,\"par\":3,\"stars\":3");
    assert_contains(run("isoterra solve haven --river-puzzle 1 --puzzle 1").err, "not both");
    assert_int_equal(run("isoterra solve haven --river-puzzle 0").status, 2);
}

/* Links and recordings depend on this, on every platform and in every release. */
TEST(river_puzzles_never_change)
{
    static const struct {
        const char *arguments;
        uint64_t hash;
    } pinned[] = {
        {"sierra --river-puzzle 2", 0xc3f4fb191f4334afU},
        {"islands --river-puzzle 40", 0x17e8b17a50ca25ccU},
        {"blank --river-puzzle 3", 0x3121eded443f4e29U},
    };
    for (int i = 0; i < COUNT_OF(pinned); i++) {
        Harness *harness = harness_open(pinned[i].arguments);
        const Level *level = &headwaters_of(harness->game)->play.level;
        expect(level_hash(level) == pinned[i].hash, "%s is now %016llx", pinned[i].arguments,
               (unsigned long long)level_hash(level));
        assert_good_puzzle(level);
        harness_close(harness);
    }
}

RUN_TESTS(T(level_tiny_noisy_and_empty_maps_all_give_a_good_puzzle),
          T(a_gorge_is_turned_to_run_towards_the_camera_and_keeps_its_coast),
          T(the_key_the_menu_another_and_next_give_river_puzzles_and_a_recording_repeats_them),
          T(a_view_of_any_place_and_size_has_a_number_that_leads_back_to_it),
          T(a_puzzle_that_is_being_made_can_be_replaced_or_abandoned),
          T(the_command_line_proves_and_solves_one), T(river_puzzles_never_change))
