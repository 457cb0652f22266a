/* The recovery copy, and its offer at the next start. */
#include "base/maths.h"
#include "document/dialogs.h"
#include "document/service.h"
#include "game/actions.h"
#include "sculpt/sculpt.h"
#include "support/edits.h"

#define COPIES "isoterra/*" JOURNAL_EXTENSION

static const Cell FIRST = {40, 40}, SECOND = {90, 70};

static long count_copies(void)
{
    const Outcome listed = run("ls " COPIES " | wc -l");
    return strtol(listed.out, NULL, 10);
}

/* Copies the only journal, for assert_evidence_is_kept. */
static void note_evidence(void)
{
    assert_int_equal(run("cp " COPIES " evidence").status, 0);
}

static void assert_evidence_is_kept(void)
{
    assert_int_equal(run("for f in " COPIES "; do cmp $f evidence && exit 0; done; exit 1").status, 0);
}

/* `offset` counts from the first patch; a negative one reaches into the header. */
static void flip_bit(long offset)
{
    const Outcome path = run("printf %%s " COPIES);
    FILE *stream = fopen(path.out, "r+b");
    expect(stream, "cannot open %s", path.out);
    for (int byte = 0; byte != '\n' && byte != EOF;)
        byte = fgetc(stream);
    fseek(stream, offset, SEEK_CUR);
    const int byte = fgetc(stream);
    fseek(stream, -1, SEEK_CUR);
    fputc(byte ^ 1, stream);
    fclose(stream);
}

static bool is_offering(const Harness *harness)
{
    return game_shows_screen(harness->game, SCREEN_RECOVERY_DIALOG);
}

/* Returns the map as it stood. */
static Heightmap raise_and_crash(Harness *harness, Cell cell)
{
    edits_raise(harness, cell);
    harness_wait(harness, 2);
    const Heightmap edited = land_copy(&harness->game->terrain->map);
    edits_crash(harness);
    return edited;
}

static Harness *restart_and_restore(void)
{
    Harness *harness = harness_open("noise:1 --map-size 40x40");
    assert_true(is_offering(harness));
    harness_press(harness, SDLK_RETURN, 0);
    assert_false(is_offering(harness));
    assert_true(undo_has_unsaved(harness->game->history));
    return harness;
}

static void assert_restored(Heightmap edited)
{
    Harness *harness = restart_and_restore();
    assert_same_land(&harness->game->terrain->map, &edited);
    heightmap_free(&edited);
    harness_close(harness);
}

TEST(edits_come_back_after_a_crash_and_are_saved_beside_their_map)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    Harness *harness = restart_and_restore();
    assert_same_land(&harness->game->terrain->map, &edited);
    heightmap_free(&edited);
    harness_press(harness, 's', KMOD_LCTRL);
    harness_wait(harness, 1);
    assert_true(edits_file_has("hills-edited.png", FIRST));
    assert_int_equal(count_copies(), 0);
    harness_close(harness);
}

TEST(restored_edits_outlive_a_second_crash)
{
    Heightmap once = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    heightmap_free(&once);
    edits_crash(restart_and_restore());
    const Heightmap twice = raise_and_crash(restart_and_restore(), SECOND);
    assert_true(heightmap_at(&twice, FIRST.x, FIRST.y) > shape_hills(FIRST.x, FIRST.y));
    assert_int_equal(count_copies(), 1);
    assert_restored(twice);
}

TEST(the_map_is_read_again_with_the_options_that_it_had)
{
    assert_restored(raise_and_crash(edits_open_hills("hills.png", "--invert"), FIRST));
    assert_restored(raise_and_crash(harness_open("noise:5 --map-size 100x70 --style canyons"), FIRST));
}

/* Smoothed or raised, 8-bit heights are saved as 16, which changes their scale. */
TEST(edits_after_a_save_lie_on_the_saved_copy_at_its_scale)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    Heightmap bytes = land_of(HILLS_SIDE, HILLS_SIDE, shape_hills);
    bytes.type = SAMPLES_U8;
    land_save("bytes.png", bytes);
    Harness *harness = harness_open("bytes.png");
    edits_raise(harness, FIRST);
    harness_press(harness, 's', KMOD_LCTRL);
    assert_int_equal(remove("bytes.png"), 0);
    Heightmap edited = raise_and_crash(harness, SECOND);

    harness = restart_and_restore();
    const Heightmap *restored = &harness->game->terrain->map;
    const float scale = restored->type == SAMPLES_U8 ? 1 : 257;
    for (size_t i = 0; i < heightmap_cells(&edited); i++)
        assert_near(restored->samples[i] / scale, edited.samples[i], 0.51 / scale);
    heightmap_free(&edited);
    harness_close(harness);
}

TEST(edits_outlive_their_map)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    const float top = heightmap_at(&edited, FIRST.x, FIRST.y);
    heightmap_free(&edited);

    land_save("hills.png", land_of(HILLS_SIDE, HILLS_SIDE, shape_flat));
    Harness *harness = restart_and_restore();
    assert_contains(harness->game->notice.text, "hills.png has changed since");
    assert_true(heightmap_at(&harness->game->terrain->map, FIRST.x, FIRST.y) == top);
    edits_crash(harness);

    assert_int_equal(remove("hills.png"), 0);
    harness = restart_and_restore();
    assert_contains(harness->game->notice.text, "the edited ground alone");
    assert_true(heightmap_at(&harness->game->terrain->map, FIRST.x, FIRST.y) == top);
    assert_true(isnan(heightmap_at(&harness->game->terrain->map, SECOND.x, SECOND.y)));
    app_draw(harness->app);
    harness_close(harness);
}

TEST(only_an_answer_of_delete_removes_the_copy)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    heightmap_free(&edited);
    Harness *harness = harness_open("hills.png");
    harness_press(harness, SDLK_ESCAPE, 0);
    assert_false(is_offering(harness) || harness->app->finished);
    harness_close(harness);
    assert_int_equal(count_copies(), 1);

    harness = harness_open("hills.png");
    harness_press(harness, SDLK_DELETE, 0);
    assert_false(is_offering(harness));
    harness_close(harness);
    const Outcome left = run("ls -A isoterra | grep hills");
    assert_string_equal(left.out, "");
}

TEST(the_copy_goes_when_the_edits_are_undone_or_discarded)
{
    Harness *harness = edits_open_hills("hills.png", "--map-size 40x40");
    edits_raise(harness, FIRST);
    harness_wait(harness, 2);
    assert_int_equal(count_copies(), 1);
    harness_press(harness, 'z', KMOD_LCTRL);
    assert_int_equal(count_copies(), 0);
    harness_press(harness, 'y', KMOD_LCTRL);
    assert_int_equal(count_copies(), 1);
    harness_drop(harness, "hills.png");
    harness_wait(harness, 2);
    harness_press(harness, 'd', 0);
    assert_int_equal(count_copies(), 0);
    harness_close(harness);
}

TEST(a_stroke_that_never_ends_is_kept_too)
{
    Harness *harness = edits_open_hills("hills.png", "");
    harness_press(harness, 's', 0);
    app_send(harness->app, (Command){.action = &camera_actions[CAMERA_POINT], .x = FIRST.x, .y = FIRST.y});
    app_send(harness->app, (Command){.action = &sculpt_actions[SCULPT_PAINT]});
    harness_wait(harness, RECOVERY_INTERVAL_TICKS + 1);
    edits_crash(harness);
    assert_int_equal(run("isoterra convert " COPIES " -o rescued.tif").status, 0);
    assert_true(edits_file_has("rescued.tif", FIRST));
}

TEST(the_copy_is_as_large_as_the_edits_and_not_the_map)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    Harness *harness = harness_open("blank --map-size 2048x2048");
    edits_raise(harness, (Cell){1008, 1008});
    harness_wait(harness, 2);
    const Outcome size = run("cat " COPIES " | wc -c");
    assert_in_range(strtol(size.out, NULL, 10), 4096, 16384);
    harness_close(harness);
}

TEST(a_running_game_keeps_its_copy_to_itself)
{
    Harness *harness = edits_open_hills("hills.png", "");
    edits_raise(harness, FIRST);
    harness_wait(harness, 2);
    RecoveryFile file = {0};
    JournalHeader header;
    assert_false(recovery_file_find(&file, &header, NULL, NULL));
    edits_crash(harness);
    assert_true(recovery_file_find(&file, &header, NULL, NULL));
    recovery_file_remove(&file);
}

static void save(Harness *harness)
{
    harness_press(harness, 's', KMOD_LCTRL);
    harness_wait(harness, 2);
    assert_false(undo_has_unsaved(harness->game->history));
}

static Heightmap hills_at(SampleType type, float gain)
{
    Heightmap map = land_of(HILLS_SIDE, HILLS_SIDE, shape_hills);
    map.type = type;
    for (size_t i = 0; i < heightmap_cells(&map); i++)
        map.samples[i] *= gain;
    return map;
}

TEST(edits_follow_their_map_to_another_depth)
{
    static const struct {
        SampleType type;
        float gain;
    } depths[] = {{SAMPLES_U8, 1}, {SAMPLES_U16, 257}, {SAMPLES_FLOAT, 1.0F / 255}};
    for (int i = 0; i < COUNT_OF(depths) * 2; i++) {
        const int from = i / 2, to = (from + 1 + i % 2) % COUNT_OF(depths);
        assert_int_equal(run("rm -rf ./*").status, 0);
        land_save("hills.tif", hills_at(depths[from].type, depths[from].gain));
        Heightmap edited = raise_and_crash(harness_open("hills.tif"), FIRST);
        note_evidence();
        land_save("hills.tif", hills_at(depths[to].type, depths[to].gain));

        Harness *harness = restart_and_restore();
        assert_contains(harness->game->notice.text, "hills.tif has changed since");
        assert_contains(harness->game->notice.text, "to suit its new depth");
        save(harness);
        harness_close(harness);
        Heightmap saved = land_read("hills-edited.tif");
        const float gain = saved.type == SAMPLES_U16 ? 257 : depths[to].gain;
        for (size_t cell = 0; cell < heightmap_cells(&saved); cell++)
            assert_near(saved.samples[cell] / gain, edited.samples[cell] / depths[from].gain, 0.01);
        assert_evidence_is_kept();
        heightmap_free(&saved);
        heightmap_free(&edited);
    }
}

TEST(edits_that_the_new_depth_cannot_hold_are_not_clipped)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    land_save("hills.tif", hills_at(SAMPLES_FLOAT, 20));
    Heightmap edited = raise_and_crash(harness_open("hills.tif"), FIRST);
    land_save("hills.tif", hills_at(SAMPLES_U8, 1));
    Harness *harness = restart_and_restore();
    assert_contains(harness->game->notice.text, "its heights are floats now");
    save(harness);
    harness_close(harness);
    Heightmap saved = land_read("hills-edited.tif");
    assert_true(heightmap_at(&saved, FIRST.x, FIRST.y) == heightmap_at(&edited, FIRST.x, FIRST.y));
    assert_true(heightmap_at(&saved, SECOND.x, SECOND.y) == shape_hills(SECOND.x, SECOND.y));
    heightmap_free(&saved);
    heightmap_free(&edited);
}

TEST(a_map_that_was_only_touched_or_copied_has_not_changed)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    heightmap_free(&edited);
    assert_int_equal(run("cp hills.png other && mv other hills.png").status, 0);
    Harness *harness = restart_and_restore();
    assert_string_equal(harness->game->notice.text,
                        "Restored your edits to hills.png: 1 tile. They are not saved yet");
    assert_false(harness->game->notice.is_error);
    harness_close(harness);
}

static Cell middle_of_tile(int tile)
{
    return (Cell){tile % 3 * EDIT_TILE_SIDE + 16, tile / 3 * EDIT_TILE_SIDE + 16};
}

static void raise_nine_tiles_and_crash(void)
{
    Harness *harness = edits_open_hills("hills.png", "");
    for (int tile = 0; tile < 9; tile++)
        edits_raise(harness, middle_of_tile(tile));
    harness_wait(harness, 2);
    edits_crash(harness);
}

TEST(a_flipped_bit_costs_one_patch_and_is_owned_up_to)
{
    raise_nine_tiles_and_crash();
    /* A restored game writes each tile once, which leaves no older patch to fall back on. */
    Heightmap edited = raise_and_crash(restart_and_restore(), middle_of_tile(8));
    heightmap_free(&edited);
    flip_bit(100);
    note_evidence();

    Harness *harness = restart_and_restore();
    assert_true(harness->game->notice.is_error);
    assert_contains(harness->game->notice.text,
                    "Restored part of your edits to hills.png: 8 tiles. The recovery copy is "
                    "damaged: the last edits to 1 tile are lost, around cell 16,16");
    edits_raise(harness, (Cell){112, 112});
    harness_wait(harness, 2);
    assert_evidence_is_kept();
    save(harness);
    harness_close(harness);
    for (int tile = 0; tile < 9; tile++)
        assert_int_equal(edits_file_has("hills-edited.png", middle_of_tile(tile)), tile > 0);
    assert_evidence_is_kept();
    harness = harness_open("hills.png");
    assert_false(is_offering(harness));
    harness_close(harness);
}

TEST(a_damaged_header_costs_nothing)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", "--invert"), FIRST);
    flip_bit(-120);
    assert_restored(edited);
}

TEST(edits_restored_alone_join_their_map_when_it_is_back)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    assert_int_equal(run("mv hills.png away").status, 0);
    Harness *harness = restart_and_restore();
    save(harness);
    harness_close(harness);
    assert_int_equal(run("mv away hills.png").status, 0);
    assert_restored(edited);
}

/* The stroke spills over missing tiles, which must not become holes in the map. */
TEST(strokes_on_the_edited_ground_alone_join_the_map_too)
{
    const Cell edge = {63, 40};
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    heightmap_free(&edited);
    assert_int_equal(run("mv hills.png away").status, 0);
    edited = raise_and_crash(restart_and_restore(), edge);
    assert_int_equal(run("mv away hills.png").status, 0);
    for (int i = 0; i < HILLS_SIDE * HILLS_SIDE; i++)
        if (isnan(edited.samples[i]))
            edited.samples[i] = shape_hills(i % HILLS_SIDE, i / HILLS_SIDE);
    assert_true(heightmap_at(&edited, edge.x, edge.y) > shape_hills(edge.x, edge.y));
    assert_restored(edited);
}

TEST(opening_a_map_that_has_moved_brings_its_edits_to_it)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    assert_int_equal(run("mkdir new && mv hills.png new/renamed.png").status, 0);
    Harness *harness = restart_and_restore();
    assert_contains(harness->game->notice.text, "hills.png is missing");
    harness_drop(harness, "new/renamed.png");
    harness_wait(harness, 2);
    harness_press(harness, 'd', 0);
    harness_wait(harness, 2);
    assert_true(is_offering(harness));
    harness_press(harness, SDLK_RETURN, 0);
    assert_same_land(&harness->game->terrain->map, &edited);
    assert_false(harness->game->notice.is_error);
    save(harness);
    assert_true(edits_file_has("new/renamed-edited.png", FIRST));
    assert_int_equal(count_copies(), 0);
    heightmap_free(&edited);
    harness_close(harness);
}

TEST(a_namesake_of_another_size_does_not_take_the_maps_place)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    heightmap_free(&edited);
    assert_int_equal(run("mkdir other && mv hills.png away").status, 0);
    land_save("other/hills.png", land_of(20, 20, shape_ramp));
    Harness *harness = harness_open("other/hills.png");
    harness_press(harness, SDLK_RETURN, 0);
    edited = raise_and_crash(harness, FIRST);
    assert_int_equal(run("mv away hills.png").status, 0);

    harness = restart_and_restore();
    const Heightmap *joined = &harness->game->terrain->map;
    assert_true(heightmap_at(joined, FIRST.x, FIRST.y) == heightmap_at(&edited, FIRST.x, FIRST.y));
    assert_true(heightmap_at(joined, SECOND.x, SECOND.y) == shape_hills(SECOND.x, SECOND.y));
    heightmap_free(&edited);
    harness_close(harness);
}

TEST(one_that_is_put_off_does_not_hide_the_others)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    Harness *harness = harness_open("noise:2");
    harness_press(harness, SDLK_ESCAPE, 0);
    Heightmap later = raise_and_crash(harness, FIRST);
    harness = harness_open("blank");
    assert_string_equal(recovery_dialog_of(harness->game)->map_name, "noise:2");
    harness_choose(harness, &recovery_actions[RECOVERY_LATER]);
    harness_press(harness, SDLK_RETURN, 0);
    assert_same_land(&harness->game->terrain->map, &edited);
    assert_int_equal(count_copies(), 2);
    heightmap_free(&edited);
    heightmap_free(&later);
    harness_close(harness);
}

TEST(edits_to_a_copy_that_was_opened_as_a_map_come_back_even_once_that_is_deleted)
{
    Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), FIRST);
    heightmap_free(&edited);
    const Outcome first = run("printf %%s " COPIES);
    edited = raise_and_crash(harness_open(first.out), SECOND);

    Harness *harness = harness_open("blank");
    while (strcmp(recovery_dialog_of(harness->game)->map_name, "hills.png") != 0)
        harness_choose(harness, &recovery_actions[RECOVERY_LATER]);
    harness_press(harness, SDLK_DELETE, 0);
    harness_close(harness);
    assert_true(heightmap_at(&edited, FIRST.x, FIRST.y) > shape_hills(FIRST.x, FIRST.y));
    assert_restored(edited);
}

TEST(the_copy_is_written_again_once_the_user_folder_is_deleted)
{
    Harness *harness = edits_open_hills("hills.png", "");
    edits_raise(harness, FIRST);
    harness_wait(harness, 2);
    assert_int_equal(run("rm -r isoterra").status, 0);
    harness_wait(harness, RECOVERY_INTERVAL_TICKS);
    assert_int_equal(count_copies(), 1);
    assert_int_equal(run("rm -r isoterra").status, 0);
    assert_restored(raise_and_crash(harness, SECOND));
}

#define OLD_COPIES "\"$SOURCE\"/tests/document/journals-2.0.0"

TEST(the_copies_of_release_2_0_give_the_heights_that_they_gave)
{
    const Outcome checked =
        run("rm -rf ./* && for copy in " OLD_COPIES "/*" JOURNAL_EXTENSION "; do "
            "isoterra convert \"$copy\" -o $(basename \"$copy\" " JOURNAL_EXTENSION ").r32; "
            "done >/dev/null 2>&1; md5sum --quiet -c " OLD_COPIES "/heights.md5");
    expect(checked.status == 0, "%s", checked.out);
}

TEST(a_copy_of_release_2_0_keeps_its_ground_through_another_crash)
{
    assert_int_equal(run("rm -rf ./* && mkdir isoterra && cp " OLD_COPIES "/eroded.* isoterra").status, 0);
    Heightmap old = edits_read("isoterra/eroded" JOURNAL_EXTENSION, "");
    Harness *harness = restart_and_restore();
    assert_same_land(&harness->game->terrain->map, &old);
    assert_contains(harness->game->notice.text, "Restored your edits to land:7: 2 tiles. They are not saved");
    heightmap_free(&old);
    const Heightmap edited = raise_and_crash(harness, FIRST);
    assert_false(path_exists("isoterra/eroded" JOURNAL_EXTENSION));
    assert_restored(edited);
}

TEST(a_newer_versions_copy_is_left_alone)
{
    assert_int_equal(run("rm -rf ./* && mkdir isoterra && sed '1s/:1,/:99,/' " OLD_COPIES "/eroded.* "
                         ">isoterra/new" JOURNAL_EXTENSION)
                         .status,
                     0);
    Harness *harness = harness_open("blank");
    assert_false(is_offering(harness));
    harness_close(harness);
    const Outcome refused = run("isoterra info " COPIES);
    assert_contains(refused.err, "needs a newer isoterra");
}

/* The places are too far apart for the opening view to hold both by chance. */
TEST(the_view_goes_to_the_restored_edits)
{
    static const Cell places[] = {{16, 112}, {80, 48}};
    for (int i = 0; i < COUNT_OF(places); i++) {
        Heightmap edited = raise_and_crash(edits_open_hills("hills.png", ""), places[i]);
        heightmap_free(&edited);
        Harness *harness = restart_and_restore();
        const Cell origin = camera_origin(&harness->game->view.camera, &harness->game->terrain->map);
        assert_in_range(wrap(places[i].x - origin.x, HILLS_SIDE), 0, DEFAULT_GRID - 1);
        assert_in_range(wrap(places[i].y - origin.y, HILLS_SIDE), 0, DEFAULT_GRID - 1);
        harness_close(harness);
    }
}

RUN_TESTS(T(a_namesake_of_another_size_does_not_take_the_maps_place),
          T(edits_follow_their_map_to_another_depth), T(edits_that_the_new_depth_cannot_hold_are_not_clipped),
          T(a_map_that_was_only_touched_or_copied_has_not_changed),
          T(a_flipped_bit_costs_one_patch_and_is_owned_up_to), T(a_damaged_header_costs_nothing),
          T(edits_restored_alone_join_their_map_when_it_is_back),
          T(strokes_on_the_edited_ground_alone_join_the_map_too),
          T(opening_a_map_that_has_moved_brings_its_edits_to_it),
          T(one_that_is_put_off_does_not_hide_the_others),
          T(edits_to_a_copy_that_was_opened_as_a_map_come_back_even_once_that_is_deleted),
          T(the_copy_is_written_again_once_the_user_folder_is_deleted),
          T(the_copies_of_release_2_0_give_the_heights_that_they_gave),
          T(a_copy_of_release_2_0_keeps_its_ground_through_another_crash),
          T(a_newer_versions_copy_is_left_alone),
          T(edits_come_back_after_a_crash_and_are_saved_beside_their_map),
          T(restored_edits_outlive_a_second_crash), T(the_map_is_read_again_with_the_options_that_it_had),
          T(edits_after_a_save_lie_on_the_saved_copy_at_its_scale), T(edits_outlive_their_map),
          T(only_an_answer_of_delete_removes_the_copy),
          T(the_copy_goes_when_the_edits_are_undone_or_discarded), T(a_stroke_that_never_ends_is_kept_too),
          T(the_copy_is_as_large_as_the_edits_and_not_the_map), T(a_running_game_keeps_its_copy_to_itself),
          T(the_view_goes_to_the_restored_edits))
