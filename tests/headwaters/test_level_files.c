#include "base/memory.h"
#include "headwaters/headwaters.h"
#include "headwaters/level_file.h"
#include "support/harness.h"
#include "support/test.h"

#include <stdio.h>

#define HEAD "isoterra-level 1\nspring 2 2\ngarden 8 8\n"

static void write_level(const char *text)
{
    assert_int_equal(run("cp \"$SOURCE\"/assets/levels/01-*.png mine.png").status, 0);
    write_text("mine.txt", text);
}

TEST(a_mistake_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"", "is empty"},
        {"spring 2 2\n", "line 1: a level starts with"},
        {"isoterra-level 2\n", "line 1: this level needs a newer"},
        {HEAD "gardn 1 1\n", "line 4: \"gardn\" is not"},
        {HEAD "garden 3\n", "line 4: expected a column and a row"},
        {HEAD "\ngarden 40 40\n", "line 5: 40, 40 is outside"},
        {HEAD "cottage 2 2\n", "line 4: something stands on 2, 2"},
        {HEAD "spring 4 4 green\n", "line 4: a spring is blue or yellow"},
        {HEAD "dig 8 8\n", "line 4: Gardens stay"},
        {HEAD "dig 4 6\nbuild 4 6\n", "line 5: this takes back"},
        {HEAD "biome moon\n", "line 4: the biome is"},
        {HEAD "step 0.5\n", "blocks high"},
        {HEAD "map absent.png\n", "absent.png"},
        {"isoterra-level 1\nspring 2 2\n", "has no garden"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level;
        Error error;
        char map_path[PATH_SIZE];
        write_level(cases[i][0]);
        expect(!level_read(&level, map_path, "mine.txt", NOT_AN_INPUT, &error), "case %d was read", i);
        assert_contains(error.message, "mine.txt");
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_level_as_notepad_saves_it_is_the_same_level)
{
    write_level("\xef\xbb\xbf# mine\r\nIsoterra-Level 1\r\n\tSpring 2, 2 \r\ngarden 8 8 # here\r\ndig 4 6");
    assert_contains(run("isoterra solve --level mine.txt -o win.txt && isoterra replay win.txt").out,
                    "\"won\":true");
}

TEST(a_dropped_level_opens_and_reloads_and_outlives_a_mistake)
{
    write_level(HEAD "title First\n");
    Harness *harness = harness_open("islands");
    const Level *level = &headwaters_of(harness->game)->play.level;
    harness_drop(harness, "mine.txt");
    assert_int_equal(harness->game->mode, MODE_HEADWATERS);
    assert_string_equal(level->title, "First");

    write_text("mine.txt", HEAD "nonsense\n");
    harness_wait(harness, 20);
    assert_contains(harness->game->notice.text, "line 4");
    assert_string_equal(level->title, "First");

    write_text("mine.txt", HEAD "title The second\n");
    harness_wait(harness, 20);
    assert_string_equal(level->title, "The second");
    harness_close(harness);
}

static void win_level(Harness *harness, int number)
{
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], number));
    const Play *play = &headwaters_of(harness->game)->play;
    for (const Move *move = play->level.solution; move < play->level.solution + play->level.par; move++)
        app_send(
            harness->app,
            (Command){.action = &headwaters_actions[move->change < 0 ? HEADWATERS_DIG : HEADWATERS_BUILD],
                      .x = move->cell.x,
                      .y = move->cell.y});
    for (int tick = 0; tick < 60 * TICKS_PER_SECOND && !play->won; tick++)
        harness_wait(harness, 1);
    harness_wait(harness, 2);
}

TEST(two_games_keep_each_others_stars_and_the_best_stays)
{
    Error notice, error;
    Harness *harness = harness_open("islands");
    const BuiltInLevel *levels = headwaters_of(harness->game)->levels;
    assert_ok(level_progress_submit(levels[1].name, 3, 2, &notice, &error)); /* another window's */
    win_level(harness, 1);
    assert_ok(level_progress_submit(levels[0].name, 9, 1, &notice, &error));
    int stars[LEVEL_COUNT];
    level_progress_read(stars, levels);
    assert_true(stars[0] == 3 && stars[1] == 2 && stars[2] == 0);
    assert_contains(run("isoterra levels").out, "**.");
    assert_contains(run("cat isoterra/headwaters.json").out, "\"version\":\t1");
    harness_close(harness);
}

TEST(options_that_have_no_say_in_a_board_are_refused)
{
    assert_int_equal(run("isoterra render --level notch --puzzle 1 -o a.png").status, 2);
    assert_int_equal(run("isoterra render --level notch --palette gray -o a.png").status, 2);
    assert_int_equal(run("isoterra render --level absent -o a.png").status, 2);
}

TEST(too_many_or_too_few_built_in_levels_are_an_error)
{
    static BuiltInLevel levels[LEVEL_COUNT];
    for (int count = LEVEL_COUNT - 1; count <= LEVEL_COUNT + 1; count++) {
        EmbeddedFile files[LEVEL_COUNT + 2] = {0};
        for (int i = 0; i < count; i++)
            files[i] = *embedded_find("assets/levels", "01-notch", ".txt");
        Error error;
        assert_int_equal(levels_read_from(levels, files, &error), count == LEVEL_COUNT);
        char wanted[64];
        snprintf(wanted, sizeof wanted, "holds %d levels, but LEVEL_COUNT is %d", count, LEVEL_COUNT);
        expect(count == LEVEL_COUNT || strstr(error.message, wanted), "%s", error.message);
    }
}

TEST(a_map_line_names_a_picture_beside_the_level_wherever_the_game_is_started)
{
    assert_int_equal(run("mkdir pack && cp \"$SOURCE\"/assets/levels/01-*.png pack/ground.png").status, 0);
    write_text("pack/level.txt", HEAD "map ground.png\ndig 4 6\n");
    assert_contains(run("isoterra solve --level pack/level.txt -o pack.txt && isoterra replay pack.txt").out,
                    "\"won\":true");
}

RUN_TESTS(T(too_many_or_too_few_built_in_levels_are_an_error), T(a_mistake_is_named_with_its_line),
          T(a_level_as_notepad_saves_it_is_the_same_level),
          T(a_dropped_level_opens_and_reloads_and_outlives_a_mistake),
          T(two_games_keep_each_others_stars_and_the_best_stays),
          T(options_that_have_no_say_in_a_board_are_refused),
          T(a_map_line_names_a_picture_beside_the_level_wherever_the_game_is_started))
