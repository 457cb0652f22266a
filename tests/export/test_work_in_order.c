/* Erosion, exports, saves and other maps, when one is asked for before the last is done. */
#include "export/controls.h"
#include "export/export.h"
#include "game/actions.h"
#include "screens/export/panel.h"
#include "sculpt/sculpt.h"
#include "support/edits.h"

#include <sys/wait.h>
#include <unistd.h>

/* Commands that are sent between two updates all arrive before any background work can end. */
static void start_eroding(Harness *harness)
{
    harness_press(harness, 's', 0);
    app_send(harness->app, (Command){.action = &sculpt_actions[SCULPT_START_RESHAPING], .amount = 0.5F});
}

static void start_exporting(Harness *harness, const char *label)
{
    int preset = 0;
    while (strcmp(export_preset(preset)->label, label) != 0)
        preset++;
    game_open_screen(harness->game, SCREEN_EXPORT_PANEL);
    app_send(harness->app, command_with(&export_actions[EXPORT_CHOOSE], preset));
    app_send(harness->app, command_for(&export_actions[EXPORT_START]));
    game_close_screen(harness->game, SCREEN_EXPORT_PANEL);
}

/* Half an update: the work begins, but the app cannot see it end before the test's next step. */
static void begin_unpolled(Harness *harness, const Service *service)
{
    for (Event event; event_queue_take(&harness->game->events, &event);)
        service->on_event(harness->app, &event);
}

static void wait_for_all(Harness *harness)
{
    do {
        SDL_Delay(1);
        harness_wait(harness, 1);
    } while (app_is_busy(harness->app) && !harness->app->finished);
    harness_wait(harness, 1);
}

static void assert_holds_eroded_map(const Harness *harness, const char *path)
{
    Heightmap written = land_read(path), before = land_read("hills.tif");
    assert_same_land(&written, &harness->game->terrain->map);
    assert_true(heightmap_hash(&written) != heightmap_hash(&before));
    heightmap_free(&written);
    heightmap_free(&before);
}

TEST(an_export_waits_for_erosion_and_leaving_waits_for_both)
{
    const Command next[] = {
        {0}, command_for(&window_actions[WINDOW_QUIT]), command_for(&map_actions[MAP_NEXT])};
    for (int i = 0; i < COUNT_OF(next); i++) {
        Harness *harness = edits_open_hills("hills.tif", "");
        start_eroding(harness);
        start_exporting(harness, "GeoTIFF");
        app_send(harness->app, next[i]);
        wait_for_all(harness);
        assert_holds_eroded_map(harness, "hills-heights.tif");
        assert_int_equal(game_shows_screen(harness->game, SCREEN_SAVE_DIALOG), next[i].action != NULL);
        harness_close(harness);
    }
}

TEST(a_save_waits_for_erosion)
{
    Harness *harness = edits_open_hills("hills.tif", "");
    start_eroding(harness);
    app_send(harness->app, command_for(&saving_actions[SAVING_SAVE]));
    wait_for_all(harness);
    assert_holds_eroded_map(harness, "hills-edited.tif");
    assert_false(undo_has_unsaved(harness->game->history));
    harness_close(harness);
}

TEST(a_stroke_during_erosion_is_not_overwritten)
{
    const Cell cell = {40, 40};
    Harness *harness = edits_open_hills("hills.tif", "");
    start_eroding(harness);
    begin_unpolled(harness, &reshaping_service);
    app_send(harness->app, (Command){.action = &camera_actions[CAMERA_POINT], .x = cell.x, .y = cell.y});
    app_send(harness->app, command_for(&sculpt_actions[SCULPT_PAINT]));
    app_send(harness->app, (Command){.action = &sculpt_actions[SCULPT_PAINT], .release = true});
    Heightmap stroked = land_copy(&harness->game->terrain->map);
    assert_true(heightmap_at(&stroked, cell.x, cell.y) > shape_hills(cell.x, cell.y));
    wait_for_all(harness);
    assert_same_land(&harness->game->terrain->map, &stroked);
    assert_contains(harness->game->notice.text, "changed or left meanwhile");
    heightmap_free(&stroked);
    harness_close(harness);
}

static void open_next_map(Harness *harness)
{
    land_save("next.png", land_of(HILLS_SIDE, HILLS_SIDE, shape_ramp));
    harness_drop(harness, "next.png");
    wait_for_all(harness);
    assert_string_equal(harness_map_name(harness), "next.png");
}

TEST(the_export_panel_shows_nothing_of_the_last_map)
{
    for (int ends_first = 0; ends_first < 2; ends_first++) {
        Harness *harness = edits_open_hills("hills.tif", "--size 800x600");
        start_exporting(harness, "Unity");
        harness_press(harness, SDLK_e, KMOD_LCTRL);
        if (ends_first) {
            wait_for_all(harness);
            assert_true(harness_shows(harness, "Terrain Size X"));
        }
        open_next_map(harness); /* a drop closes the panel */
        harness_press(harness, SDLK_e, KMOD_LCTRL);
        assert_true(path_exists("hills-unity.zip") && game_shows_screen(harness->game, SCREEN_EXPORT_PANEL));
        assert_false(harness_shows(harness, "Terrain Size X"));
        harness_close(harness);
    }
}

TEST(a_typed_height_and_the_rulers_line_stay_with_their_map)
{
    Harness *harness = edits_open_hills("hills.tif", "");
    const Sculptor *sculptor = sculptor_of(harness->game);
    for (const char *key = "sy75\ry3"; *key; key++)
        harness_press(harness, *key, 0);
    assert_near(sculptor->typed_level, 75, 0);
    open_next_map(harness);
    assert_true(isnan(sculptor->typed_level));
    assert_string_equal(number_pad_of(harness->game)->text, "");

    app_send(harness->app, command_with(&sculpt_actions[SCULPT_CHOOSE_TOOL], SCULPT_TOOL_RULER));
    edits_raise(harness, (Cell){40, 40});
    assert_true(sculptor->has_line);
    harness_press(harness, SDLK_PAGEUP, 0);
    wait_for_all(harness);
    assert_false(sculptor->has_line);
    harness_close(harness);
}

TEST(closing_the_window_keeps_it_running_until_the_export_is_written)
{
    Harness *harness = edits_open_hills("hills.tif", "");
    start_exporting(harness, "Blender");
    app_send(harness->app, command_for(&window_actions[WINDOW_QUIT]));
    while (!harness->app->finished) {
        SDL_Delay(1);
        harness_wait(harness, 1);
    }
    assert_false(app_is_busy(harness->app));
    assert_contains(harness->game->notice.text, "hills.glb");
    harness_close(harness);
}

/* With no threads the export runs only when it is waited for, so this does not race it. */
static _Noreturn void export_and_get_signal(void)
{
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    setenv("ISOTERRA_THREADS", "1", 1);
    expect(freopen("log", "w", stderr) && setvbuf(stderr, NULL, _IONBF, 0) == 0, "cannot make a log");
    Harness *harness = harness_open("hills.tif");
    edits_raise(harness, (Cell){40, 40});
    start_exporting(harness, "3D print");
    begin_unpolled(harness, &exporting_service);
    app_handle_input(harness->app, &(SDL_Event){.type = SDL_QUIT});
    harness_close(harness);
    abort();
}

/* It comes first: a process that has used OpenGL cannot fork and use it again. */
TEST(a_signal_saves_the_edits_and_does_not_wait_for_an_export)
{
    land_save("hills.tif", land_of(HILLS_SIDE, HILLS_SIDE, shape_hills));
    const pid_t game = fork();
    if (game == 0)
        export_and_get_signal();
    int status;
    assert_int_equal(waitpid(game, &status, 0), game);
    assert_int_equal(status, 0);
    const Outcome left = run("cat log; LC_ALL=C ls -AI '.std*' | xargs");
    assert_contains(left.out, "the export was stopped");
    assert_contains(left.out, "\nhills-recovered.tif hills.tif isoterra log\n");
}

RUN_TESTS(T(a_signal_saves_the_edits_and_does_not_wait_for_an_export),
          T(an_export_waits_for_erosion_and_leaving_waits_for_both), T(a_save_waits_for_erosion),
          T(a_stroke_during_erosion_is_not_overwritten), T(the_export_panel_shows_nothing_of_the_last_map),
          T(a_typed_height_and_the_rulers_line_stay_with_their_map),
          T(closing_the_window_keeps_it_running_until_the_export_is_written))
