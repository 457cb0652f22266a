/* What the window says while work goes on in the background. The tests keep that from being seen to end. */
#include "document/service.h"
#include "game/dispatch.h"
#include "platform/jobs.h"
#include "support/edits.h"
#include "support/lands.h"
#include "support/script.h"
#include "support/transcript.h"

#include <signal.h>
#include <sys/resource.h>

static bool tasks_are_held;

SPY(task_poll);
bool spy_task_poll(Task *task)
{
    return !tasks_are_held && real_task_poll(task);
}

static float shape_hills_with_a_hole(int x, int y)
{
    return x == 9 && y == 7 ? NAN : shape_hills(x, y);
}

static Harness *open_and_hold(void)
{
    tasks_are_held = false;
    assert_int_equal(run("rm -rf ./*").status, 0);
    land_save("hills.tif", land_of(32, 32, shape_hills_with_a_hole));
    Harness *harness = harness_open("hills.tif --still --size 900x560");
    glEnable(GL_RASTERIZER_DISCARD); /* only the words are read */
    tasks_are_held = true;
    return harness;
}

static void let_go(Harness *harness)
{
    tasks_are_held = false;
    script_input(harness, "wait:10 settle");
}

TEST(filling_has_a_bar_that_stops_it_and_saves_and_exports_say_that_they_wait)
{
    Harness *harness = open_and_hold();
    PLAY(harness,
         {"S @start-reshaping", "mode=sculpt; +Filling the map; +@stop-reshaping; -@start-reshaping"},
         {"Ctrl+S", "says=The map will be saved once this change is done"},
         {"Ctrl+E @export", "screens=export_panel; says=The export will start once this change is done"},
         {"@stop-export Esc @stop-reshaping", "screens=; +Filling the map; -@stop-reshaping"});
    let_go(harness);
    assert_true(isnan(heightmap_at(&harness->game->terrain->map, 9, 7)));
    assert_false(path_exists("hills.stl"));
    harness_close(harness);
}

TEST(an_export_shows_its_bar_in_the_panel_then_over_the_land_and_then_on_the_way_out)
{
    Harness *harness = open_and_hold();
    PLAY(harness,
         {"Ctrl+E @export", "screens=export_panel; +Exporting…; +@stop-export; -@export; -Exporting hills"},
         {"Esc", "screens=; +Exporting hills.stl; +@stop-export"}, {"Esc", "+Finishing hills.stl"});
    let_go(harness);
    assert_true(harness->app->finished && path_exists("hills.stl"));
    assert_contains(harness->game->notice.text, "Exported as /");
    harness_close(harness);
}

TEST(only_a_slow_load_is_named_and_a_new_land_says_that_it_is_being_shaped)
{
    Harness *harness = open_and_hold();
    land_save("plain.tif", land_of(8, 8, shape_flat));
    PLAY(harness, {"drop:plain.tif", "-Loading"}, {"wait:12", "+Loading plain.tif"},
         {"@workshop @new-land", "screens=new_land; +Shaping it…; -About"});
    let_go(harness);
    assert_string_equal(harness_map_name(harness), "plain.tif");
    assert_false(harness_shows(harness, "Loading"));
    harness_close(harness);
}

TEST(a_new_lands_picture_is_faint_while_it_is_out_of_date)
{
    Harness *harness = open_and_hold();
    script_input(harness, "@workshop @new-land");
    let_go(harness);
    tasks_are_held = true;
    script_input(harness, "@new-land-style:2");
    char *sheet = transcript_of(harness);
    assert_contains(sheet, "<picture> white 40%");
    free(sheet);
    harness_close(harness);
}

/* The harness waits out a save or a restoration after any input, so these are sent past it. */
static void send_without_waiting(Harness *harness, const char *action)
{
    app_send(harness->app, command_for(action_named(action)));
    app_update(harness->app, 1);
}

TEST(a_save_says_so_for_as_long_as_it_takes)
{
    Harness *harness = open_and_hold();
    send_without_waiting(harness, "save");
    assert_true(harness_shows(harness, "Saving…"));
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++)
        app_update(harness->app, 1);
    assert_true(harness_shows(harness, "Saving…"));
    let_go(harness);
    assert_contains(harness->game->notice.text, "/hills-edited.tif");
    harness_close(harness);
}

TEST(edits_that_are_being_restored_cannot_be_deleted)
{
    tasks_are_held = false;
    Harness *harness = edits_open_hills("hills.tif", "");
    edits_raise(harness, (Cell){20, 20});
    harness_wait(harness, 3 * TICKS_PER_SECOND);
    edits_crash(harness);
    harness = harness_open("hills.tif");
    harness_wait(harness, 2);
    tasks_are_held = true;
    send_without_waiting(harness, "restore-edits");
    assert_true(harness_shows(harness, "Restoring…"));
    assert_null(harness_control(harness, command_for(action_named("delete-edits"))));
    assert_null(harness_control(harness, command_for(action_named("restore-edits"))));
    let_go(harness);
    assert_true(undo_has_unsaved(harness->game->history));
    harness_close(harness);
}

TEST(a_lost_recovery_copy_is_owned_up_to_and_a_failed_save_as_is_tried_again)
{
    tasks_are_held = false;
    Harness *harness = edits_open_hills("hills.tif", "--size 900x560");
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, limit.rlim_max}); /* a full disk */
    edits_raise(harness, (Cell){20, 20});
    harness_wait(harness, 3 * TICKS_PER_SECOND);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_contains(harness->game->notice.text, "No recovery copy can be kept, so save often");
    saving_save_as(harness->app, "nowhere/hills.tif");
    script_input(harness, "wait:2");
    PLAY(harness, {"", "screens=save_dialog; +The map could not be saved; +Your edits are still here; +Try "
                       "again; +Save elsewhere; -Discard"});
    assert_int_equal(run("mkdir nowhere").status, 0);
    script_input(harness, "@save-first");
    assert_true(edits_file_has("nowhere/hills.tif", (Cell){20, 20}));
    harness_close(harness);
}

TEST(the_last_exports_result_goes_when_the_next_begins)
{
    Harness *harness = open_and_hold();
    script_input(harness, "Ctrl+E @export");
    let_go(harness);
    PLAY(harness, {"", "+Back to the map"});
    tasks_are_held = true;
    PLAY(harness, {"@export", "-Back to the map; +Exporting…"});
    harness_close(harness);
}

RUN_TESTS(T(the_last_exports_result_goes_when_the_next_begins),
          T(a_new_lands_picture_is_faint_while_it_is_out_of_date),
          T(filling_has_a_bar_that_stops_it_and_saves_and_exports_say_that_they_wait),
          T(an_export_shows_its_bar_in_the_panel_then_over_the_land_and_then_on_the_way_out),
          T(only_a_slow_load_is_named_and_a_new_land_says_that_it_is_being_shaped),
          T(a_save_says_so_for_as_long_as_it_takes), T(edits_that_are_being_restored_cannot_be_deleted),
          T(a_lost_recovery_copy_is_owned_up_to_and_a_failed_save_as_is_tried_again))
