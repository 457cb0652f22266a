/* The classic levels stand in for any built-in one here, since their boards never change. */
#include "headwaters/headwaters.h"
#include "support/harness.h"

#include <inttypes.h>

static Harness *open_as_newcomer(const char *arguments)
{
    run("rm -rf isoterra/drafts*.json isoterra/headwaters.json");
    return harness_open(arguments);
}

static const Play *play_of(const Harness *harness)
{
    return &headwaters_of(harness->game)->play;
}

static void choose_level(Harness *harness, int index)
{
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], index + 1));
    harness_wait(harness, 1);
}

/* Walks the cursor to the cell with the arrows, and digs or builds there. */
static void make_move(Harness *harness, Move move)
{
    const Headwaters *state = headwaters_of(harness->game);
    while (!state->has_cursor || state->cursor.x != move.cell.x)
        harness_press(harness, state->cursor.x < move.cell.x ? SDLK_RIGHT : SDLK_LEFT, 0);
    while (state->cursor.y != move.cell.y)
        harness_press(harness, state->cursor.y < move.cell.y ? SDLK_DOWN : SDLK_UP, 0);
    harness_press(harness, move.change < 0 ? 'd' : 'b', 0);
}

static void make_moves_of_solution(Harness *harness, int first, int end)
{
    for (int i = first; i < end; i++)
        make_move(harness, play_of(harness)->level.solution[i]);
}

static int spent_on_opening(const char *arguments)
{
    Harness *harness = harness_open(arguments);
    const int spent = play_spent(play_of(harness));
    harness_close(harness);
    return spent;
}

TEST(a_level_comes_back_with_its_blocks_its_water_and_its_history)
{
    Harness *harness = open_as_newcomer("--level moat");
    make_moves_of_solution(harness, 0, 3);
    harness_press(harness, 'z', KMOD_LCTRL);
    const Blocks left = play_of(harness)->blocks;
    harness_close(harness);

    harness = harness_open("--level moat");
    const Play *play = play_of(harness);
    assert_memory_equal(&play->blocks, &left, sizeof left);
    assert_true(play->settled && play_spent(play) == 2);
    harness_press(harness, 'y', KMOD_LCTRL);
    assert_int_equal(play_spent(play), 3);
    for (int spent = 2; spent >= 0; spent--) {
        harness_press(harness, 'z', KMOD_LCTRL);
        assert_int_equal(play_spent(play), spent);
    }
    harness_close(harness);
    assert_int_equal(spent_on_opening("--level moat"), 0);
}

TEST(a_drag_comes_back_as_one_stroke)
{
    Harness *harness = open_as_newcomer("--level contour --size 800x480");
    const Level *level = &play_of(harness)->level;
    const Cell from = harness_point_of(harness, level->solution[0].cell),
               to = harness_point_of(harness, level->solution[level->par - 1].cell);
    harness_move(harness, from.x, from.y);
    harness_button(harness, SDL_BUTTON_RIGHT, from.x, from.y, true);
    harness_wait(harness, 1);
    harness_move(harness, to.x, to.y);
    harness_wait(harness, 1);
    harness_button(harness, SDL_BUTTON_RIGHT, to.x, to.y, false);
    const int spent = play_spent(play_of(harness));
    assert_true(spent > 1);
    harness_close(harness);

    harness = harness_open("--level contour");
    assert_int_equal(play_spent(play_of(harness)), spent);
    harness_press(harness, 'z', KMOD_LCTRL);
    assert_int_equal(play_spent(play_of(harness)), 0);
    harness_close(harness);
}

/* A crash closes nothing, so the file is copied while the window is open. */
TEST(a_move_is_stored_before_the_next_frame)
{
    Harness *harness = open_as_newcomer("--level moat");
    make_moves_of_solution(harness, 0, 1);
    harness_press(harness, 'z', KMOD_LCTRL);
    harness_press_quickly(harness, play_of(harness)->level.solution[0].change < 0 ? 'd' : 'b');
    run("cp isoterra/drafts.json at-the-crash.json");
    harness_close(harness);
    run("mv at-the-crash.json isoterra/drafts.json");
    assert_int_equal(spent_on_opening("--level moat"), 1);
}

static void switch_away_and_back(Harness *harness)
{
    const int index = headwaters_of(harness->game)->number;
    make_moves_of_solution(harness, 0, 2);
    choose_level(harness, index + 1);
    assert_int_equal(play_spent(play_of(harness)), 0);
    make_moves_of_solution(harness, 0, 1);
    harness_press(harness, SDLK_ESCAPE, 0);
    choose_level(harness, index);
    assert_int_equal(play_spent(play_of(harness)), 2);
    choose_level(harness, index + 1);
    assert_int_equal(play_spent(play_of(harness)), 1);
}

TEST(each_level_has_its_own_draft)
{
    Harness *harness = open_as_newcomer("--level moat");
    switch_away_and_back(harness);
    harness_close(harness);
}

TEST(a_newer_release_s_file_is_left_alone_and_drafts_last_as_long_as_the_window)
{
    harness_close(open_as_newcomer(""));
    write_text("isoterra/drafts.json", "{\"version\": 2}");
    Harness *harness = harness_open("--level moat");
    switch_away_and_back(harness);
    assert_contains(harness->game->notice.text, "newer isoterra");
    harness_close(harness);
    assert_string_equal(run("cat isoterra/drafts.json").out, "{\"version\": 2}");
}

TEST(a_won_level_opens_fresh_and_its_recording_replays_from_the_draft)
{
    Harness *harness = open_as_newcomer("--level moat");
    const int par = play_of(harness)->level.par;
    make_moves_of_solution(harness, 0, par - 1);
    harness_press(harness, 'z', KMOD_LCTRL);
    harness_close(harness);

    harness = harness_open("--level moat --record play.txt");
    harness_press(harness, 'y', KMOD_LCTRL);
    make_moves_of_solution(harness, par - 1, par);
    harness_wait(harness, 4 * TICKS_PER_SECOND);
    char ending[128];
    snprintf(ending, sizeof ending,
             "\"won\":true,\"spent\":%d,\"par\":%d,\"stars\":3,\"state\":\"%016" PRIx64, par, par,
             flowing_water_hash(&play_of(harness)->water));
    harness_close(harness);
    assert_contains(run("isoterra replay play.txt").out, ending);

    harness = harness_open("--level moat");
    assert_int_equal(play_of(harness)->count, 0);
    make_moves_of_solution(harness, 0, 1);
    harness_close(harness);
    assert_contains(run("isoterra replay play.txt").out, ending);
}

TEST(a_draft_of_another_board_is_dropped_and_illegal_moves_are_skipped)
{
    Harness *harness = open_as_newcomer("--level moat");
    make_moves_of_solution(harness, 0, 2);
    harness_close(harness);
    run("cp isoterra/drafts.json good.json && sed -i 's/\"board\":\t\"./\"board\": \"x/' "
        "isoterra/drafts.json");
    assert_int_equal(spent_on_opening("--level moat"), 0);
    run("sed 's/\\[\\[/[[1e99, -7, 3, 4], null, \"x\", [/' good.json > isoterra/drafts.json");
    assert_int_equal(spent_on_opening("--level moat"), 2);
}

TEST(a_damaged_file_is_set_aside)
{
    harness_close(open_as_newcomer(""));
    write_text("isoterra/drafts.json", "{\"version\": 1, \"lev");
    Harness *harness = harness_open("--level moat");
    make_moves_of_solution(harness, 0, 1);
    assert_contains(harness->game->notice.text, "drafts-damaged.json");
    harness_close(harness);
    assert_int_equal(spent_on_opening("--level moat"), 1);
}

TEST(two_windows_keep_each_other_s_drafts)
{
    Harness *idle = open_as_newcomer("--level moat"), *busy = harness_open("--level moat");
    const int moat = headwaters_of(idle->game)->number;
    make_moves_of_solution(busy, 0, 2);
    harness_close(busy);
    choose_level(idle, moat + 1);
    make_moves_of_solution(idle, 0, 1);
    choose_level(idle, moat);
    assert_int_equal(play_spent(play_of(idle)), 2);
    choose_level(idle, moat + 1);
    assert_int_equal(play_spent(play_of(idle)), 1);
    harness_close(idle);
}

TEST(the_level_that_was_left_is_the_one_to_continue_and_a_move_opens_another)
{
    Harness *harness = open_as_newcomer("");
    assert_false(headwaters_level_is_open(headwaters_of(harness->game), FIRST_LEVEL + 3));
    choose_level(harness, FIRST_LEVEL + 2);
    make_moves_of_solution(harness, 0, 1);
    choose_level(harness, FIRST_LEVEL + 1);
    choose_level(harness, LAST_LEVEL);
    harness_close(harness);

    harness = harness_open("");
    const Headwaters *game = headwaters_of(harness->game);
    assert_true(game->tried[FIRST_LEVEL + 2] && !game->tried[FIRST_LEVEL + 1]);
    assert_true(headwaters_level_is_open(game, FIRST_LEVEL + 3));
    assert_int_equal(headwaters_level_to_continue(game), FIRST_LEVEL + 1);
    choose_level(harness, FIRST_LEVEL + 1);
    make_moves_of_solution(harness, 0, game->play.level.par);
    harness_wait(harness, 4 * TICKS_PER_SECOND);
    assert_true(game->play.won);
    assert_int_equal(headwaters_level_to_continue(game), FIRST_LEVEL);
    harness_close(harness);
}

RUN_TESTS(T(a_level_comes_back_with_its_blocks_its_water_and_its_history), T(a_drag_comes_back_as_one_stroke),
          T(a_move_is_stored_before_the_next_frame), T(each_level_has_its_own_draft),
          T(a_newer_release_s_file_is_left_alone_and_drafts_last_as_long_as_the_window),
          T(a_won_level_opens_fresh_and_its_recording_replays_from_the_draft),
          T(a_draft_of_another_board_is_dropped_and_illegal_moves_are_skipped),
          T(a_damaged_file_is_set_aside), T(two_windows_keep_each_other_s_drafts),
          T(the_level_that_was_left_is_the_one_to_continue_and_a_move_opens_another))
