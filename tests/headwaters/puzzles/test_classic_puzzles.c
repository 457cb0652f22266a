/* Every result here is what isoterra 2.0.0 gives. */
#include "headwaters/land_boards.h"
#include "support/script.h"

TEST(a_recording_that_starts_on_a_puzzle_keeps_its_board_and_its_water)
{
    const Outcome outcome = run("isoterra replay \"$SOURCE/tests/game/recordings/puzzle.txt\"");
    assert_contains(outcome.out, "\"par\":4,\"stars\":3,\"state\":\"3dee583ad36a9ca9\"");
}

TEST(so_does_one_that_pressed_shift_j_and_next)
{
    for (int version = 1; version <= 2; version++) {
        const Outcome outcome =
            run("sed '1s/2/%d/' \"$SOURCE/tests/headwaters/puzzles/shift_j.txt\" > old.txt && "
                "isoterra replay old.txt",
                version);
        assert_contains(outcome.out, "\"par\":4,\"stars\":3,\"state\":\"31d7ec6354787268\"");
    }
}

TEST(the_option_gives_the_old_board_and_another_is_a_river_puzzle)
{
    assert_contains(run("isoterra solve alps --puzzle 8").out,
                    "45 build 16 3\n90 build 14 10\n135 build 14 10\n180 build 0 12\n");
    Harness *harness = harness_open_afresh("alps --puzzle 8");
    const Headwaters *board = headwaters_of(harness->game);
    assert_true(harness_shows(harness, "Puzzle 8") && board->play.level.board.width == 24);
    harness_choose(harness, &headwaters_actions[HEADWATERS_MENU]);
    harness_choose_with(harness, &headwaters_actions[HEADWATERS_MAKE_PUZZLE], puzzle_in_view(harness->game));
    do {
        SDL_Delay(1);
        harness_wait(harness, 1);
    } while (app_is_busy(harness->app));
    assert_contains(board->play.level.title, "River puzzle");
    harness_close(harness);
}

RUN_TESTS(T(a_recording_that_starts_on_a_puzzle_keeps_its_board_and_its_water),
          T(so_does_one_that_pressed_shift_j_and_next),
          T(the_option_gives_the_old_board_and_another_is_a_river_puzzle))
