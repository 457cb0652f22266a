/* A large map shows while it is read, and the open one comes to no harm. */
#include "document/service.h"
#include "support/edits.h"

enum { SIDE = 2048 };

static void write_large_map(const char *path, int rows)
{
    static const char header[] = "P5 2048 2048 255\n";
    const size_t start = sizeof header - 1, size = start + (size_t)rows * SIDE;
    uint8_t *bytes = allocate(size, 1);
    memcpy(bytes, header, start);
    for (int i = 0; i < rows * SIDE; i++)
        bytes[start + (size_t)i] =
            (uint8_t)(20 + abs(i % SIDE % 400 - 200) / 2 + abs(i / SIDE % 300 - 150) / 2);
    write_bytes(path, bytes, size);
    free(bytes);
}

/* The app learns that a load has ended only in an update. So with none, the reader can be let finish, and
 * the load is still under way. */
static void drop_and_linger(Harness *harness, char *path)
{
    app_handle_input(harness->app, &(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
    app_handle_input(harness->app, &(SDL_Event){.type = SDL_DROPCOMPLETE});
    const Task *task = &map_switcher_of(harness->app)->loader.task;
    while (!task->finished)
        SDL_Delay(1);
    for (int i = 0; i < TICKS_PER_SECOND / 5; i++)
        game_tick(harness->game);
}

static Harness *open_hills(const char *options)
{
    Harness *harness = edits_open_hills("hills.png", options);
    write_large_map("large.pgm", SIDE);
    return harness;
}

static bool shows_glimpse(Harness *harness)
{
    return !harness_shows(harness, "hills.png") && harness_shows(harness, "Loading");
}

static double green_share(Picture picture)
{
    const int count = picture.width * picture.height;
    int green = 0;
    for (const Rgba *pixel = picture.pixels; pixel < picture.pixels + count; pixel++)
        green += pixel->g > pixel->r && pixel->g > pixel->b + 30;
    free(picture.pixels);
    return (double)green / count;
}

TEST(the_land_shows_before_the_map_is_open)
{
    Harness *harness = open_hills("");
    drop_and_linger(harness, (char[]){"large.pgm"});
    assert_true(shows_glimpse(harness));
    assert_true(green_share(harness_picture(harness)) > 0.05);
    assert_int_equal(harness->game->terrain->map.width, HILLS_SIDE);
    harness_wait(harness, 1);
    assert_int_equal(harness->game->terrain->map.width, SIDE);
    assert_true(harness_shows(harness, "large.pgm") && !harness_shows(harness, "Loading"));
    harness_close(harness);
}

TEST(escape_gives_it_up_and_a_broken_file_leaves_no_trace)
{
    Harness *harness = open_hills("--still --record play.txt");
    const Picture before = harness_picture(harness);
    drop_and_linger(harness, (char[]){"large.pgm"});
    const Picture whole = harness_picture(harness);
    harness_press(harness, SDLK_ESCAPE, 0);
    harness_wait(harness, 1);
    assert_string_equal(harness_map_name(harness), "hills.png");
    assert_int_equal(compare_and_free(before, harness_picture(harness), 0).largest, 0);

    write_large_map("cut.pgm", SIDE / 2);
    drop_and_linger(harness, (char[]){"cut.pgm"});
    assert_true(shows_glimpse(harness));
    assert_in_range(100 * green_share(harness_picture(harness)) / green_share(whole), 25, 75);
    harness_wait(harness, 1);
    assert_contains(harness->game->notice.text, "cut off");
    assert_true(harness_shows(harness, "hills.png"));
    assert_non_null(harness->app->recording.map);
    harness_close(harness);
}

static void send_button(Harness *harness, Uint32 type)
{
    app_handle_input(harness->app,
                     &(SDL_Event){.button = {type, .button = SDL_BUTTON_LEFT, .x = 320, .y = 180}});
}

static bool stroke_edits(Harness *harness)
{
    send_button(harness, SDL_MOUSEBUTTONDOWN);
    for (int i = 0; i < 5; i++)
        game_tick(harness->game);
    send_button(harness, SDL_MOUSEBUTTONUP);
    return undo_has_unsaved(harness->game->history);
}

TEST(a_press_on_it_brings_back_the_open_map_and_edits_nothing)
{
    Harness *harness = open_hills("");
    harness_press(harness, 's', 0);
    harness_move(harness, 320, 180);
    drop_and_linger(harness, (char[]){"large.pgm"});
    assert_true(shows_glimpse(harness));
    assert_false(stroke_edits(harness));
    assert_false(shows_glimpse(harness));
    assert_true(stroke_edits(harness));
    harness_wait(harness, 1);
    assert_true(game_shows_screen(harness->game, SCREEN_SAVE_DIALOG));
    harness_close(harness);
}

TEST(it_hides_no_unsaved_edits_and_no_round)
{
    Harness *harness = open_hills("");
    edits_raise(harness, (Cell){20, 20});
    drop_and_linger(harness, (char[]){"large.pgm"});
    assert_false(glimpse_view_is_due(harness->app));
    harness_close(harness);

    harness = open_hills("");
    harness_press(harness, SDLK_RETURN, 0);
    harness_wait(harness, 4 * TICKS_PER_SECOND);
    harness_press(harness, SDLK_UP, 0);
    harness_wait(harness, TICKS_PER_SECOND);
    drop_and_linger(harness, (char[]){"large.pgm"});
    assert_false(glimpse_view_is_due(harness->app));
    harness_close(harness);
}

RUN_TESTS(T(the_land_shows_before_the_map_is_open), T(escape_gives_it_up_and_a_broken_file_leaves_no_trace),
          T(a_press_on_it_brings_back_the_open_map_and_edits_nothing),
          T(it_hides_no_unsaved_edits_and_no_round))
