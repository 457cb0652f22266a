#include "base/random.h"
#include "headwaters/rules/play.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static Level rough_level(Random *random)
{
    Level level = {.board = {.width = 2 + random_below(random, 20), .height = 2 + random_below(random, 20)}};
    Board *board = &level.board;
    for (int i = 0; i < board->width * board->height; i++) {
        const int index = board_index(board, (Cell){i % board->width, i / board->width});
        board->blocks.at[index] = (int8_t)random_below(random, BOARD_MAX_BLOCKS + 1);
        board->materials[index] =
            (uint8_t)(random_below(random, 8) ? MATERIAL_EARTH : random_below(random, 6));
    }
    board->pieces[board->piece_count++] =
        (Piece){PIECE_SPRING, {board->width / 2, board->height / 2}, INK_BLUE};
    board->pieces[board->piece_count++] = (Piece){PIECE_SPRING, {0, 0}, INK_YELLOW};
    return level;
}

static void move_at_random(Play *play, Random *random)
{
    const int x = random_below(random, play->level.board.width),
              y = random_below(random, play->level.board.height);
    play_move(play, (Move){{x, y}, 2 * random_below(random, 2) - 1}, random_below(random, 2));
}

TEST(water_is_never_made_lost_or_negative)
{
    static Play play;
    Random random = {1};
    for (int round = 0; round < 30; round++) {
        const Level level = rough_level(&random);
        play_begin(&play, &level);
        play.raining = round % 2;
        for (int tick = 0; tick < 200; tick++) {
            move_at_random(&play, &random);
            play_tick(&play, 1);
            int64_t standing = 0;
            for (int i = 0; i < board_cells(&level.board); i++) {
                assert_true(play.water.depth[i] >= 0);
                standing += play.water.depth[i];
            }
            assert_int_equal(standing, play.water.poured - play.water.lost);
        }
    }
    play_free(&play);
}

TEST(undo_and_redo_are_free_and_exact)
{
    static Play play;
    Random random = {2};
    const Level level = rough_level(&random);
    play_begin(&play, &level);
    for (int i = 0; i < 100; i++)
        move_at_random(&play, &random);
    const Blocks moved = play.blocks;
    assert_true(play_spent(&play) > 0);
    play_restart(&play);
    assert_int_equal(play_spent(&play), 0);
    while (play_redo(&play))
        continue;
    assert_memory_equal(&play.blocks, &moved, sizeof moved);
    play_free(&play);
}

TEST(stars_change_at_par_and_at_half_as_much_again_plus_two)
{
    static const int cases[][3] = {{4, 4, 3}, {3, 4, 3}, {5, 4, 2}, {8, 4, 2},
                                   {9, 4, 1}, {3, 1, 2}, {4, 1, 1}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_int_equal(stars_for(cases[i][0], cases[i][1]), cases[i][2]);
}

/* A channel along row 1, with a garden beside it on cell 2, 2. */
static Trouble trouble_with_garden_at(int height, Ink wanted)
{
    static Trial trial;
    Board board = {.width = 5, .height = 4, .piece_count = 2};
    for (int i = 0; i < 20; i++) {
        const int index = board_index(&board, (Cell){i % 5, i / 5});
        board.materials[index] = MATERIAL_EARTH;
        board.blocks.at[index] = (int8_t)(i / 5 == 1 && i % 5 > 0 ? 2 : 6);
    }
    board.pieces[0] = (Piece){PIECE_SPRING, {1, 1}, INK_BLUE};
    board.pieces[1] = (Piece){PIECE_GARDEN, {2, height < 0 ? 3 : 2}, wanted};
    board.blocks.at[board_index(&board, board.pieces[1].cell)] = (int8_t)abs(height);
    trial_run(&trial, &board, &board.blocks);
    return trial.verdict.troubles[1];
}

TEST(a_garden_says_what_it_lacks)
{
    assert_int_equal(trouble_with_garden_at(3, INK_ANY), TROUBLE_NONE);
    assert_int_equal(trouble_with_garden_at(4, INK_ANY), TROUBLE_TOO_LOW);
    assert_int_equal(trouble_with_garden_at(-3, INK_ANY), TROUBLE_DRY);
    assert_int_equal(trouble_with_garden_at(3, INK_YELLOW), TROUBLE_WRONG_INK);
}

TEST(a_block_built_on_sand_seals_it_and_one_dug_from_it_does_not)
{
    static FlowingWater water;
    Board board = {.width = 4, .height = 1};
    for (int x = 0; x < board.width; x++) {
        board.materials[board_index(&board, (Cell){x, 0})] = x == 0 ? MATERIAL_EARTH : MATERIAL_SAND;
        board.blocks.at[board_index(&board, (Cell){x, 0})] = 5;
    }
    const int earth = board_index(&board, (Cell){0, 0}), sand = earth + 1, built = earth + 2, dug = earth + 3;
    Blocks blocks = board.blocks;
    blocks.at[built]++;
    blocks.at[dug]--;
    board_water_init(&water, &board, &blocks);
    assert_true(water.soak[built] == water.soak[earth] && water.soak[dug] == water.soak[sand]);
    assert_near((double)SPRING_FLOW / water.soak[earth], 340, 2);
    assert_near((double)SPRING_FLOW / water.soak[sand], 13, 0.5);
}

RUN_TESTS(T(water_is_never_made_lost_or_negative), T(undo_and_redo_are_free_and_exact),
          T(stars_change_at_par_and_at_half_as_much_again_plus_two), T(a_garden_says_what_it_lacks),
          T(a_block_built_on_sand_seals_it_and_one_dug_from_it_does_not))
