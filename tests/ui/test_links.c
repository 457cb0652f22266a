/* What a link sets up, how long that lasts, and what a copied one carries. tests/ports has the address bar.
 */
#include "app/view_command.h"
#include "base/memory.h"
#include "beacons/beacons.h"
#include "game/actions.h"
#include "headwaters/headwaters.h"
#include "platform/json.h"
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
    if (harness->game->mode == MODE_HEADWATERS)
        harness_choose(harness, &headwaters_actions[HEADWATERS_MENU]);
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
    harness_close(harness);

    harness = visit("alps --invert --river-puzzle 2 --size 900x500", GUEST);
    assert_string_equal(copy_by_button(harness), "Copied: " ADDRESS "?map=alps&invert&river-puzzle=2");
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

    app_send(harness->app, command_with(&headwaters_actions[HEADWATERS_OPEN_RIVER_PUZZLE], 2));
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

static void assert_arguments(const char *query, const char *wanted)
{
    Text lines = {0};
    Error error;
    assert_ok(link_append_arguments(&lines, query, &error));
    assert_string_equal(lines.chars, wanted);
    text_free(&lines);
}

static void assert_refused(const char *query, const char *message)
{
    Text lines = {0};
    Error error;
    expect(!link_append_arguments(&lines, query, &error), "%s was accepted", query);
    assert_contains(error.message, message);
    text_free(&lines);
}

static void assert_effect_passes(const cJSON *effect, const cJSON *input, const char *value)
{
    char spec[256], wanted[300];
    snprintf(spec, sizeof spec, "%s:%s=%s", json_string(effect, "name"), json_string(input, "name"), value);
    snprintf(wanted, sizeof wanted, "--effect=%s\n", spec);
    Text query = {0};
    text_append(&query, "effect=");
    for (const char *at = spec; *at; at++)
        text_append(&query, "%%%02X", (unsigned char)*at);
    assert_arguments(query.chars, wanted);
    text_free(&query);
}

TEST(a_link_takes_every_effect_and_kind_of_value)
{
    static const char *const values[] = {"#ff8800", "1,0.5,0", "-1e-05",
                                         "1e+06",   "true",    "ramp:#000000:#ffffff80:.5"};
    assert_int_equal(run("isoterra effects --json > effects.json").status, 0);
    Error error;
    char *text = file_read_text("effects.json", NOT_AN_INPUT, 1 << 20, &error);
    assert_ok(text);
    cJSON *effects = cJSON_Parse(text);
    assert_true(cJSON_GetArraySize(effects) > 0);
    for (const cJSON *effect = effects->child; effect; effect = effect->next) {
        for (const cJSON *input = json_first(effect, "inputs"); input; input = input->next) {
            const cJSON *choice = json_first(input, "choices");
            for (int i = 0; !choice && i < COUNT_OF(values); i++)
                assert_effect_passes(effect, input, values[i]);
            for (; choice; choice = choice->next)
                assert_effect_passes(effect, input, choice->valuestring);
        }
    }
    cJSON_Delete(effects);
    free(text);
    assert_arguments("cell-size=30x20.5&height-unit=ft", "--cell-size=30x20.5\n--height-unit=ft\n");
    assert_arguments("fit&contours=1&no-rivers=true&effect=a:b=c+d",
                     "--fit\n--contours\n--no-rivers\n--effect=a:b=c d\n");
}

TEST(a_link_names_no_file_address_or_command)
{
    static const char *const bad_values[] = {
        "map=a.png",
        "map=/etc/a",
        "map=--help",
        "level=../a",
        "palette=a.txt",
        "effect=a.frag",
        "effect=mask:picture=a.png",
        "effect=mask:picture=/a",
        "fit=no",
        "map=land:",
        "hour=",
        "level=%2Fa",
        "level=Mine",
        "map=alps%00.png",
        "hour=9%0A--record=a",
        "hour=9%",
    };
    for (int i = 0; i < COUNT_OF(bad_values); i++)
        assert_refused(bad_values[i], "is not a value that a link can give");
    static const char *const file_options[] = {"drape=alps", "effects=a", "record=a",
                                               "output=a",   "o=a",       "%6F"};
    for (int i = 0; i < COUNT_OF(file_options); i++)
        assert_refused(file_options[i], "A link cannot carry \"");
    assert_arguments("map=bench", "built-in:bench\n");
    assert_arguments("map=blank&map=land:8", "blank\nland:8\n");

    Option list[MAX_OPTIONS];
    options_list(list);
    for (const Option *option = list; option->name; option++)
        expect(!(option->uses & NAMES_FILE) || option->link == LINK_REFUSED || option->link == LINK_NAME ||
                   option->link == LINK_LEVEL,
               "a link could give --%s a path", option->name);
}

TEST(what_sites_add_to_a_link_is_ignored)
{
    static const char *const added[] = {"&si=a",         "&igshid=a", "&_gl=1*a",  "&mc_eid=a&s=20&t=a",
                                        "?utm_source=a", "&help",     "&--help=1", "&&=a",
                                        "&size=9x9",     "&rec=a"};
    for (int i = 0; i < COUNT_OF(added); i++) {
        char query[64];
        snprintf(query, sizeof query, "?map=alps&hour=9%s", added[i]);
        assert_arguments(query, "built-in:alps\n--hour=9\n");
    }
    assert_arguments("", "");
}

TEST(a_link_to_a_place_or_a_game_on_land_that_2_0_eroded_or_resized_keeps_that_land)
{
    assert_arguments("map=noise:3&erode=0.5&puzzle=4", "noise:3\n--erode=0.5\n--puzzle=4\n--method=1\n");
    assert_arguments("map=alps&resize=99x99&origin=3,4",
                     "built-in:alps\n--resize=99x99\n--origin=3,4\n--method=1\n");
    assert_arguments("erode=1&round=2", "--erode=1\n--round=2\n--method=1\n");
    assert_arguments("map=noise:3&method=2&erode=0.5&puzzle=4",
                     "noise:3\n--method=2\n--erode=0.5\n--puzzle=4\n");
    assert_arguments("map=noise:3&erode=0.5", "noise:3\n--erode=0.5\n");
    assert_arguments("map=alps&origin=3,4", "built-in:alps\n--origin=3,4\n");
}

RUN_TESTS(T(a_link_takes_every_effect_and_kind_of_value), T(a_link_names_no_file_address_or_command),
          T(what_sites_add_to_a_link_is_ignored),
          T(a_link_to_a_place_or_a_game_on_land_that_2_0_eroded_or_resized_keeps_that_land),
          T(a_link_to_eroded_land_names_its_method), T(the_options_of_a_link_stay_with_its_map),
          T(the_players_own_effects_show_after_a_reload_and_on_the_next_map_but_not_in_anothers_link),
          T(anothers_link_neither_shows_nor_replaces_the_players_look_for_that_map),
          T(a_button_copies_a_round_a_puzzle_and_a_level),
          T(copied_says_what_is_left_out_and_is_not_said_of_another_board))
