/* What a link sets up, how long that lasts, and what a copied one carries. tests/ports has the address bar.
 */
#include "app/view_command.h"
#include "beacons/beacons.h"
#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "screens/screens.h"
#include "support/edits.h"

#define ADDRESS "https://host/game/"

static const PageVisit PLAIN = {.address = ADDRESS}, GUEST = {ADDRESS, .by_link = true},
                       RELOAD = {ADDRESS, .by_link = true, .is_own_link = true};

static Harness *visit(const char *arguments, PageVisit page)
{
    Harness *harness = harness_open_page(arguments, page);
    harness_wait(harness, 1);
    return harness;
}

static void forget_everything(void)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
}

static bool is_on(const Harness *harness, const char *effect)
{
    const EffectStack *stack = &harness->game->effects;
    return stack->entries[effect_stack_find(stack, effect)].on;
}

static void assert_query(const Harness *harness, const char *wanted)
{
    Text query = {0};
    view_query_append(&query, harness->app->session);
    assert_string_equal(query.chars, wanted);
    text_free(&query);
}

static const char *copy_by_button(Harness *harness)
{
    harness_choose(harness, &window_actions[WINDOW_COPY_VIEW]);
    return harness->game->notice.text;
}

TEST(the_options_of_a_link_stay_with_its_map)
{
    forget_everything();
    assert_int_equal(run("isoterra convert land:4 --map-size 96x80 -o mine.png").status, 0);
    Harness *plain = visit("mine.png", PLAIN);
    const uint64_t heights = heightmap_hash(&plain->game->terrain->map);
    const Scenery scenery = plain->game->view.scenery;
    harness_close(plain);

    Harness *harness =
        visit("land:7 --map-size 64x64 --crop 4,4,40x40 --invert --sea 275 --hour 22 --relief 3 --contours "
              "--palette viridis --look classic --turn 1 --effect sepia",
              GUEST);
    const View *view = &harness->game->view;
    assert_true(view->scenery.sea == 275 && view->terrain->map.width == 40 && is_on(harness, "sepia"));
    harness_drop(harness, "mine.png");
    harness_wait(harness, 10);
    assert_true(heightmap_hash(&view->terrain->map) == heights);
    assert_true(isnan(view->scenery.sea) && view->scenery.hour == scenery.hour && view->scenery.relief == 1);
    assert_true(!view->scenery.contours && view->scenery.palette == scenery.palette &&
                !is_on(harness, "sepia"));
    assert_true(view->camera.look == LOOK_DIORAMA && view->camera.turn == 0);
    assert_query(harness, "");

    harness_drop(harness, "blank");
    harness_wait(harness, 10);
    assert_int_equal(view->terrain->map.width, 320);
    harness_close(harness);
}

TEST(the_players_own_effects_show_after_a_reload_and_on_the_next_map_but_not_in_anothers_link)
{
    forget_everything();
    Harness *harness = visit("alps --effect invert", PLAIN);
    harness_press(harness, SDLK_TAB, 0);
    harness_choose(harness, &panel_actions[PANEL_SAVE]);
    harness_close(harness);

    harness = visit("alps --hour 9", RELOAD);
    assert_true(is_on(harness, "invert"));
    harness_close(harness);

    harness = visit("alps --hour 9", GUEST);
    assert_false(is_on(harness, "invert"));
    harness_press(harness, SDLK_PAGEDOWN, 0);
    harness_wait(harness, 10);
    assert_true(is_on(harness, "invert"));
    harness_close(harness);
}

TEST(anothers_link_neither_shows_nor_replaces_the_players_look_for_that_map)
{
    forget_everything();
    Harness *harness = visit("alps", PLAIN);
    harness_press(harness, 'c', 0);
    harness_wait(harness, 10);
    harness_close(harness);

    harness = visit("alps", GUEST);
    assert_false(harness->game->view.scenery.contours);
    harness_press(harness, 'e', 0);
    harness_wait(harness, 300);
    harness_close(harness);

    harness = visit("alps", PLAIN);
    assert_true(harness->game->view.scenery.contours && harness->game->view.camera.turn == 0);
    harness_close(harness);
}

TEST(a_button_copies_a_round_a_puzzle_and_a_level)
{
    forget_everything();
    Harness *harness = visit("valley --round 3 --size 900x500", GUEST);
    assert_true(harness->game->mode == MODE_BEACONS && beacons_of(harness->game)->round.number == 3);
    assert_string_equal(copy_by_button(harness), "Copied: " ADDRESS "?map=valley&round=3");
    harness_close(harness);

    harness = visit("alps --invert --puzzle 2 --size 900x500", GUEST);
    assert_string_equal(copy_by_button(harness), "Copied: " ADDRESS "?map=alps&invert&puzzle=2");
    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_LEVEL], 3));
    assert_contains(copy_by_button(harness), "&level=fork");
    harness_press(harness, SDLK_ESCAPE, 0);
    harness_press(harness, 'j', KMOD_LCTRL);
    assert_query(harness, "?map=alps&invert");
    harness_close(harness);
}

TEST(copied_says_what_is_left_out_and_is_not_said_of_another_board)
{
    forget_everything();
    Harness *harness = visit("alps --size 900x500", PLAIN);
    edits_raise(harness, (Cell){20, 20});
    harness_press(harness, 'c', KMOD_LCTRL);
    assert_contains(harness->game->notice.text, "Copied, without your edits: " ADDRESS "?map=alps");

    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_PUZZLE], 2));
    assert_string_equal(copy_by_button(harness),
                        "This puzzle is made from your edits, which a link cannot carry");
    assert_query(harness, "?map=alps");
    harness_close(harness);

    forget_everything();
    harness = harness_open("valley");
    harness_press(harness, SDLK_RETURN, 0);
    harness_press(harness, 'c', KMOD_LCTRL);
    assert_contains(harness->game->notice.text, "Copied, without the round: isoterra render valley");
    harness_close(harness);
}

TEST(a_link_to_eroded_land_names_its_method)
{
    forget_everything();
    Harness *harness = visit("noise:3 --map-size 64x64 --erode 0.5 --origin 3,4", GUEST);
    assert_query(harness, "?map=noise:3&method=2&map-size=64x64&erode=0.5&origin=3,4");
    harness_close(harness);
    harness = visit("noise:3 --map-size 64x64 --erode 0.5 --origin 3,4 --method 1", GUEST);
    assert_query(harness, "?map=noise:3&map-size=64x64&erode=0.5&method=1&origin=3,4");
    harness_close(harness);
}

RUN_TESTS(T(a_link_to_eroded_land_names_its_method), T(the_options_of_a_link_stay_with_its_map),
          T(the_players_own_effects_show_after_a_reload_and_on_the_next_map_but_not_in_anothers_link),
          T(anothers_link_neither_shows_nor_replaces_the_players_look_for_that_map),
          T(a_button_copies_a_round_a_puzzle_and_a_level),
          T(copied_says_what_is_left_out_and_is_not_said_of_another_board))
