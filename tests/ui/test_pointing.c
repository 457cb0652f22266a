/* Reading the land with a finger or the mouse, double clicks, and screenshots. */
#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "support/reference.h"
#include "support/script.h"

static void tap_control(Harness *harness, const Action *action, int x)
{
    harness_tap(harness, harness_place_of(harness, command_with(action, x)));
}

TEST(a_finger_reads_a_board_without_digging)
{
    Harness *harness = harness_open_afresh("--level notch --size 390x844");
    const Headwaters *board = headwaters_of(harness->game);
    const Cell cell = board->shown.hint.cell;
    harness_tap(harness, (Cell){20, 20});
    tap_control(harness, &headwaters_actions[HEADWATERS_HEIGHTS], 0);

    const Cell point = harness_point_of(harness, cell);
    harness_finger(harness, point, true);
    harness_wait(harness, 30);
    harness_finger(harness, point, false);
    harness_wait(harness, 30);
    char reading[32];
    snprintf(reading, sizeof reading, "Earth %d high",
             board->play.blocks.at[board_index(&board->play.level.board, cell)]);
    assert_true(harness_shows(harness, reading));
    assert_int_equal(play_spent(&board->play), 0);
    assert_true(board->numbers_every_cell);
    check_reference("phone-heights", harness_picture(harness));

    tap_control(harness, &headwaters_actions[HEADWATERS_TOOL], TOOL_DIG);
    harness_tap(harness, point);
    assert_int_equal(play_spent(&board->play), 1);
    harness_close(harness);
    assert_references_matched();
}

TEST(a_tap_on_the_land_shows_its_height_until_the_next_drag)
{
    Harness *harness = harness_open_afresh("alps --size 390x844");
    harness_tap(harness, (Cell){200, 420});
    harness_wait(harness, 30);
    assert_true(harness_shows(harness, "Cell "));
    harness_finger(harness, (Cell){200, 420}, true);
    harness_finger(harness, (Cell){260, 450}, false);
    assert_false(harness_shows(harness, "Cell "));
    harness_close(harness);
}

static void double_click(Harness *harness, const Action *action, int ticks_between)
{
    const Cell point = harness_place_of(harness, command_for(action));
    harness_click_again(harness, point, 1);
    harness_wait(harness, ticks_between);
    if (ticks_between > 0)
        app_draw(harness->app);
    harness_click_again(harness, point, 2);
    harness_wait(harness, 5);
}

TEST(the_second_click_of_a_double_click_does_not_land_on_the_next_screen)
{
    for (int ticks_between = 0; ticks_between <= 10; ticks_between += 10) {
        Harness *harness = harness_open_afresh("alps --size 800x480");
        double_click(harness, &menu_actions[MENU_PLAY], ticks_between);
        assert_true(game_shows_screen(harness->game, SCREEN_PLAY_MENU));
        double_click(harness, &headwaters_actions[HEADWATERS_FREE_PLAY], ticks_between);
        assert_int_equal(harness->game->mode, MODE_HEADWATERS);
        assert_int_equal(headwaters_of(harness->game)->play.count, 0);

        /* A button that stays takes both, and so does the board. */
        double_click(harness, &camera_actions[CAMERA_TURN_RIGHT], ticks_between);
        assert_int_equal(game_camera(harness->game)->turn, 2);
        harness_wait(harness, 60);
        const Cell point = harness_point_of(harness, (Cell){20, 20});
        for (int clicks = 1; clicks <= 2; clicks++) {
            const int spent = play_spent(&headwaters_of(harness->game)->play);
            harness_click_again(harness, point, clicks);
            assert_true(play_spent(&headwaters_of(harness->game)->play) > spent);
        }
        harness_close(harness);
    }
}

TEST(long_coordinates_and_a_long_height_share_the_title_card)
{
    write_text("far.asc", "ncols 2\nnrows 2\nxllcorner -12345678\nyllcorner -15432100\ncellsize 30\n"
                          "-10994.5 -10994.5\n-10994.5 -10993.5\n");
    Harness *harness = harness_open_afresh("far.asc --size 800x480 --still");
    harness_move(harness, 400, 260);
    assert_true(harness_shows(harness, " N\n") && !harness_shows(harness, "…"));
    check_reference("title-card-far", harness_picture(harness));
    harness_close(harness);
    assert_references_matched();
}

TEST(a_screenshot_is_the_picture_without_the_hud)
{
    Harness *harness = harness_open_afresh("valley --still --effect sepia");
    harness_move(harness, 320, 200);
    harness_press(harness, SDLK_F12, 0);
    while (app_is_busy(harness->app))
        app_update(harness->app, 0);
    harness_close(harness);
    assert_int_equal(run("mv \"$(find . -name 'valley-screenshot*.png')\" shot.png && "
                         "isoterra render valley --still --effect sepia --size 640x360 -o render.png")
                         .status,
                     0);
    Picture shot = picture_of("shot.png"), render = picture_of("render.png");
    assert_int_equal(shot.width * shot.height, 640 * 360);
    assert_memory_equal(shot.pixels, render.pixels, sizeof(Rgba) * 640 * 360);
    picture_free(&shot);
    picture_free(&render);
}

RUN_TESTS(T(a_finger_reads_a_board_without_digging),
          T(a_tap_on_the_land_shows_its_height_until_the_next_drag),
          T(the_second_click_of_a_double_click_does_not_land_on_the_next_screen),
          T(long_coordinates_and_a_long_height_share_the_title_card),
          T(a_screenshot_is_the_picture_without_the_hud))
