/* The window asks how to read a file, and takes the answer by mouse, keyboard or touch. */
#include "document/dialogs.h"
#include "game/actions.h"
#include "support/harness.h"
#include "support/reference.h"

enum { WIDTH = 129, HEIGHT = 70, CELLS = WIDTH * HEIGHT };

static int hill_at(int cell)
{
    const int x = cell % WIDTH, y = cell / WIDTH;
    return (int)(700 + 150 * sin(x / 9.0) * cos(y / 7.0) + x);
}

/* It is as wide as an engine's square, with too few rows: a reader cannot tell that it is whole. */
static void write_raw(const char *path)
{
    uint8_t bytes[2 * CELLS];
    for (size_t i = 0; i < CELLS; i++) {
        bytes[2 * i] = (uint8_t)hill_at((int)i);
        bytes[2 * i + 1] = (uint8_t)(hill_at((int)i) >> 8);
    }
    write_bytes(path, bytes, sizeof bytes);
}

static void write_grid(const char *path, int marker)
{
    Text text = {0};
    text_append(&text, "ncols %d\nnrows %d\nxllcorner 0\nyllcorner 0\ncellsize 30\n", WIDTH, HEIGHT);
    for (int i = 0; i < CELLS; i++)
        text_append(&text, "%d\n", i % WIDTH / 10 == 4 && i / WIDTH / 10 == 3 ? marker : hill_at(i));
    write_text(path, text.chars);
    text_free(&text);
}

static Harness *open_and_drop(const char *arguments, const char *path)
{
    Harness *harness = harness_open(arguments);
    harness_drop(harness, path);
    harness_wait(harness, 60);
    return harness;
}

static bool asks(const Harness *harness)
{
    return game_shows_screen(harness->game, SCREEN_READING_DIALOG);
}

static void type(Harness *harness, const char *keys)
{
    for (; *keys; keys++)
        harness_press(harness, *keys, 0);
    harness_wait(harness, 2);
}

static void assert_hills(Harness *harness, const char *name)
{
    harness_wait(harness, 2);
    const Heightmap *map = &harness->game->terrain->map;
    assert_false(asks(harness));
    assert_string_equal(harness_map_name(harness), name);
    assert_true(map->width == WIDTH && map->height == HEIGHT);
    for (int i = 0; i < CELLS; i++)
        assert_near(map->samples[i], hill_at(i), 0);
}

TEST(a_size_is_typed_mended_and_remembered)
{
    write_raw("typed.raw");
    Harness *harness = open_and_drop("alps --still --size 800x480", "typed.raw");
    assert_true(asks(harness) && !harness_shows(harness, "--"));
    check_reference("reading-raw", harness_picture(harness));
    type(harness, "100\t100\r");
    assert_true(asks(harness) && harness_shows(harness, "is not 100x100") && !harness_shows(harness, "--"));
    type(harness, "129\r");
    assert_hills(harness, "typed.raw");
    harness_close(harness);

    harness = open_and_drop("alps", "typed.raw");
    assert_hills(harness, "typed.raw");
    harness_drop(harness, "islands");
    harness_wait(harness, 2);
    assert_string_equal(harness->app->session->document->settings.spelling, "");

    /* The answer was for a file of that length. */
    assert_int_equal(run("truncate -s %d typed.raw", 2 * WIDTH * 60).status, 0);
    harness_drop(harness, "typed.raw");
    harness_wait(harness, 2);
    assert_true(asks(harness) && !*reading_form_of(harness->game)->fields[FIELD_WIDTH]);
    harness_press(harness, SDLK_ESCAPE, 0);
    assert_string_equal(harness_map_name(harness), "islands");
    harness_close(harness);
    assert_references_matched();
}

TEST(a_size_is_chosen_by_touch_on_a_phone)
{
    write_raw("touched.raw");
    Harness *harness = open_and_drop("alps --still --size 390x844", "touched.raw");
    harness_tap(harness, harness_place_of(harness, command_with(&reading_actions[READING_SHAPE], 0)));
    assert_false(harness_shows(harness, "…"));
    check_reference("phone-reading", harness_picture(harness));
    harness_tap(harness, harness_place_of(harness, command_for(&reading_actions[READING_ACCEPT])));
    assert_hills(harness, "touched.raw");
    harness_close(harness);
    assert_references_matched();
}

TEST(a_file_of_no_known_format_can_be_read_as_samples_with_the_mouse)
{
    write_raw("terrain.xyzzy");
    Harness *harness = open_and_drop("alps --size 800x480", "terrain.xyzzy");
    assert_true(!asks(harness) && harness_shows(harness, "not a heightmap") && !harness_shows(harness, "--"));
    harness_choose(harness, &map_actions[MAP_READ_AGAIN]);
    harness_choose_with(harness, &reading_actions[READING_CHOOSE], CHOICE_SAMPLES * ANSWERS_A_CHOICE + 2);
    for (const char *key = "129"; *key; key++)
        harness_choose_with(harness, &reading_actions[READING_TYPE],
                            (int)(strchr(TYPED_KEYS, *key) - TYPED_KEYS));
    harness_choose(harness, &reading_actions[READING_ACCEPT]);
    assert_hills(harness, "terrain.xyzzy");
    harness_close(harness);
}

static float marked_height(const Harness *harness)
{
    return heightmap_at(&harness->game->terrain->map, 45, 35);
}

TEST(a_value_far_from_the_land_is_asked_about_once)
{
    write_grid("holed.asc", -999);
    Harness *harness = open_and_drop("alps --still --size 800x480", "holed.asc");
    assert_true(asks(harness) && harness_shows(harness, "Many cells hold -999") &&
                marked_height(harness) == -999);
    check_reference("reading-no-data", harness_picture(harness));
    type(harness, "\r");
    assert_true(!asks(harness) && isnan(marked_height(harness)));

    harness_press(harness, 'o', KMOD_LSHIFT);
    harness_choose_with(harness, &reading_actions[READING_CHOOSE],
                        CHOICE_NO_DATA * ANSWERS_A_CHOICE + NO_DATA_NONE);
    type(harness, "\r");
    assert_true(!asks(harness) && marked_height(harness) == -999);
    harness_close(harness);

    harness = open_and_drop("alps", "holed.asc");
    assert_true(!asks(harness) && marked_height(harness) == -999);
    write_grid("pit.asc", 400);
    harness_drop(harness, "pit.asc");
    harness_wait(harness, 2);
    assert_true(!asks(harness) && marked_height(harness) == 400);
    harness_close(harness);
    assert_references_matched();
}

TEST(a_guess_is_told_with_a_button_that_overrides_it)
{
    write_grid("guessed.asc", -9999);
    Harness *harness = open_and_drop("alps --size 800x480", "guessed.asc");
    assert_true(!asks(harness) && isnan(marked_height(harness)));
    assert_true(harness_shows(harness, "cells of -9999 are missing") && !harness_shows(harness, "--"));
    harness_choose(harness, &map_actions[MAP_READ_AGAIN]);
    harness_choose_with(harness, &reading_actions[READING_CHOOSE],
                        CHOICE_NO_DATA * ANSWERS_A_CHOICE + NO_DATA_NONE);
    harness_choose(harness, &reading_actions[READING_ACCEPT]);
    harness_wait(harness, 2);
    assert_true(marked_height(harness) == -9999);

    harness_press(harness, SDLK_F3, 0);
    harness_choose(harness, &map_actions[MAP_READ_AGAIN]);
    assert_true(asks(harness));
    harness_close(harness);
}

RUN_TESTS(T(a_size_is_typed_mended_and_remembered), T(a_size_is_chosen_by_touch_on_a_phone),
          T(a_file_of_no_known_format_can_be_read_as_samples_with_the_mouse),
          T(a_value_far_from_the_land_is_asked_about_once),
          T(a_guess_is_told_with_a_button_that_overrides_it))
