/* What stands over the land when the window opens, and where each of its buttons leads. */
#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "headwaters/level_file.h"
#include "sculpt/sculpt.h"
#include "support/harness.h"

static const char TAGLINE[] = "Bring a land to life with water";
static const Size WINDOWS[] = {{1280, 720}, {640, 360}, {390, 844}, {844, 390}, {500, 500}, {320, 568}};

/* Opens the campaign's level of that number. */
static Command level(int number)
{
    return command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], FIRST_LEVEL + number);
}

/* The tests share a user folder, and each starts as a newcomer. */
static void close_and_forget(Harness *harness)
{
    harness_close(harness);
    assert_int_equal(run("rm -rf isoterra").status, 0);
}

/* Saves a win for each level up to `last`, apart from `skipped`. They count from 1, in the order of play. */
static void save_wins(int last, int skipped)
{
    Harness *harness = harness_open("");
    Error notice = {0}, error;
    for (int i = 0; i < last; i++)
        if (i + 1 != skipped)
            assert_true(level_progress_submit(headwaters_of(harness->game)->levels[level_at_place(i)].name, 9,
                                              2, &notice, &error));
    harness_close(harness);
}

TEST(a_newcomer_wins_the_first_level_with_two_clicks_and_is_then_offered_the_second)
{
    Harness *harness = harness_open("--size 800x480");
    const Headwaters *board = headwaters_of(harness->game);
    assert_true(harness_shows(harness, TAGLINE) && harness_shows(harness, "Play"));
    harness_wait(harness, 4 * TICKS_PER_SECOND);
    harness_choose_with(harness, level(1).action, level(1).x);
    assert_int_equal(harness->game->mode, MODE_HEADWATERS);
    assert_int_equal(harness->game->open_screen_count, 0);

    harness_wait(harness, 4 * TICKS_PER_SECOND);
    const Cell mark = harness_point_of(harness, board->shown.hint.cell);
    harness_click(harness, mark.x, mark.y);
    while (!board->play.won && harness->game->ticks < 15L * TICKS_PER_SECOND)
        harness_wait(harness, 1);
    assert_true(board->play.won);
    harness_wait(harness, 1);
    harness_close(harness);

    harness = harness_open("");
    assert_true(harness_shows(harness, "Continue"));
    assert_non_null(harness_control(harness, level(2)));
    close_and_forget(harness);
}

TEST(continue_leads_to_the_first_unwon_level_and_at_last_to_the_level_map)
{
    save_wins(7, 5);
    Harness *harness = harness_open("");
    assert_non_null(strstr(harness_control(harness, level(5))->tip, "Headwaters, level 5: "));
    harness_choose_with(harness, level(5).action, level(5).x);
    assert_int_equal(headwaters_of(harness->game)->number, FIRST_LEVEL + 4);
    assert_int_equal(harness->game->open_screen_count, 0);
    harness_close(harness);

    save_wins(LEVEL_COUNT, 0);
    harness = harness_open("");
    harness_choose(harness, &headwaters_actions[HEADWATERS_LEVELS]);
    assert_true(game_shows_screen(harness->game, SCREEN_LEVEL_MAP));
    close_and_forget(harness);
}

TEST(a_gamepad_reaches_play_first)
{
    Harness *harness = harness_open("");
    harness_gamepad(harness, SDL_CONTROLLER_BUTTON_X);
    harness_gamepad(harness, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(harness->game->mode, MODE_HEADWATERS);
    harness_close(harness);
}

static bool overlap(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/* The whole of a button: its disc and its label. */
static void assert_stands_clear(const Hotspots *hotspots, const Action *action, Size size)
{
    const Hotspot *end = hotspots->items + hotspots->count;
    for (const Hotspot *part = hotspots->items; part < end; part++) {
        if (part->command.action != action)
            continue;
        const Rect rect = part->rect;
        expect(rect.x >= 0 && rect.x + rect.width <= (float)size.width &&
                   rect.y + rect.height <= (float)size.height,
               "%s is cut at %dx%d", action->name, size.width, size.height);
        for (const Hotspot *other = hotspots->items; other < end; other++)
            expect(other->kind != HOTSPOT_BUTTON || other->command.action == action ||
                       !overlap(rect, other->rect),
                   "%s meets %s at %dx%d", action->name, other->command.action->name, size.width,
                   size.height);
    }
}

TEST(every_button_stands_clear_in_a_window_of_any_shape)
{
    const Command buttons[] = {level(1),
                               command_for(&menu_actions[MENU_GALLERY]),
                               command_for(&menu_actions[MENU_SCENERY]),
                               command_for(&effect_actions[EFFECTS_PANEL]),
                               command_for(&menu_actions[MENU_WORKSHOP]),
                               command_for(&menu_actions[MENU_PLAY]),
                               command_for(&window_actions[WINDOW_COPY_VIEW]),
                               command_for(&camera_actions[CAMERA_FIT]),
                               command_for(&camera_actions[CAMERA_TURN_RIGHT])};
    const int count = sizeof buttons / sizeof(Command);
    Harness *harness = harness_open_page("--still", (PageVisit){.address = "https://host/"});
    for (int i = 0; i < COUNT_OF(WINDOWS); i++) {
        harness_resize(harness, WINDOWS[i].width, WINDOWS[i].height, 1);
        for (int j = 0; j < count; j++) {
            assert_non_null(harness_control(harness, buttons[j]));
            assert_stands_clear(&harness->app->hud.hotspots, buttons[j].action, WINDOWS[i]);
        }
        harness_choose(harness, &camera_actions[CAMERA_FIT]);
        harness_choose(harness, &camera_actions[CAMERA_TURN_RIGHT]);
        assert_int_equal(harness->game->view.camera.fitted, i % 2 == 0);
        assert_int_equal(harness->game->view.camera.turn, (i + 1) % 4);
    }
    harness_close(harness);
}

TEST(the_workshop_leads_to_a_screenshot_the_export_panel_and_sculpting)
{
    Harness *harness = harness_open("--still");
    const Action *workshop = &menu_actions[MENU_WORKSHOP];
    harness_choose(harness, workshop);
    harness_choose(harness, &window_actions[WINDOW_SCREENSHOT]);
    while (!app_is_idle(harness->app) && !strstr(harness->game->notice.text, "screenshot"))
        app_update(harness->app, 0);
    assert_int_equal(run("find . -name 'haven-screenshot*.png' | grep -q .").status, 0);

    harness_choose(harness, workshop);
    harness_choose(harness, &menu_actions[MENU_EXPORT]);
    assert_true(game_shows_screen(harness->game, SCREEN_EXPORT_PANEL));
    harness_choose(harness, &window_actions[WINDOW_BACK]);

    harness_choose(harness, workshop);
    harness_choose(harness, &sculpt_actions[SCULPT_TOGGLE]);
    assert_int_equal(harness->game->mode, MODE_SCULPT);
    assert_int_equal(harness->game->open_screen_count, 0);
    harness_close(harness);
}

TEST(the_name_makes_way_for_a_map_of_ones_own)
{
    assert_int_equal(run("isoterra convert noise:1 --map-size 96x96 -o mine.png").status, 0);
    Harness *harness = harness_open("--size 800x480 --still");
    harness_move(harness, 400, 260);
    assert_true(harness_shows(harness, TAGLINE) && harness_shows(harness, "haven") &&
                harness_shows(harness, "Cell "));

    harness_drop(harness, "mine.png");
    harness_wait(harness, 60);
    harness_move(harness, 400, 270);
    assert_false(harness_shows(harness, TAGLINE));
    assert_true(harness_shows(harness, "mine") && harness_shows(harness, "Cell "));
    assert_int_equal(hotspot_at(&harness->app->hud.hotspots, (vec2s){{705, 50}})->kind, HOTSPOT_MINIMAP);
    assert_non_null(harness_control(harness, level(1)));
    harness_close(harness);
}

RUN_TESTS(T(a_newcomer_wins_the_first_level_with_two_clicks_and_is_then_offered_the_second),
          T(continue_leads_to_the_first_unwon_level_and_at_last_to_the_level_map),
          T(a_gamepad_reaches_play_first), T(every_button_stands_clear_in_a_window_of_any_shape),
          T(the_workshop_leads_to_a_screenshot_the_export_panel_and_sculpting),
          T(the_name_makes_way_for_a_map_of_ones_own))
