#include "export/controls.h"
#include "export/export.h"
#include "export/models.h"
#include "platform/path.h"
#include "screens/export/panel.h"
#include "support/edits.h"
#include "support/script.h"

#include <string.h>

static Harness *open_panel(const char *options)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    save_placed("hills.tif", land_of(HILLS_SIDE, HILLS_SIDE, shape_hills), UTM(30));
    Harness *harness = harness_open(options);
    harness_press(harness, SDLK_e, KMOD_LCTRL);
    return harness;
}

static void choose(Harness *harness, const char *label)
{
    int preset = 0, tab = 0;
    while (strcmp(export_preset(preset)->label, label) != 0)
        preset++;
    while (export_preset(tab)->group != export_preset(preset)->group)
        tab++;
    click_button(harness, command_with(&export_actions[EXPORT_CHOOSE], tab));
    click_button(harness, command_with(&export_actions[EXPORT_CHOOSE], preset));
}

/* Returns the name of the new file. */
static const char *export_now(Harness *harness)
{
    click_button(harness, command_for(&export_actions[EXPORT_START]));
    wait_for_work(harness);
    return path_name(export_panel_of(harness->game)->path);
}

TEST(it_opens_on_a_3d_print_and_says_plainly_what_it_made)
{
    Harness *harness = open_panel("hills.tif --size 800x600");
    assert_true(shows_text(harness, "3D print"));
    assert_string_equal(export_now(harness), "hills.stl");
    assert_true(admesh_check("hills.stl") > 0);
    assert_true(shows_text(harness, " m of the map's heights"));
    assert_true(shows_text(harness, "150 x 150 x"));
    assert_false(shows_text(harness, "--"));
    assert_string_equal(export_now(harness), "hills-2.stl");
    harness_close(harness);
}

TEST(each_choice_writes_what_the_command_does)
{
    static const char *const choices[][3] = {
        {"3D print", "hills.stl", ""},
        {"Blender", "hills.glb", ""},
        {"Voxels", "hills.vox", ""},
        {"Unity", "hills-unity.raw", "--for unity"},
        {"Unreal", "hills-unreal.png", "--for unreal"},
        {"Godot", "hills-terrain3d.r16", "--for terrain3d"},
        {"OpenTTD", "hills-openttd.png", "--for openttd"},
        {"Cities", "hills-cities.png", "--for cities"},
        {"Cities II", "hills-cities2.png", "--for cities2"},
        {"Colour", "hills-colour.png", "--layer colour"},
        {"Hillshade", "hills-hillshade.png", "--layer hillshade"},
        {"Normals", "hills-normal.png", "--layer normal"},
        {"Slope", "hills-slope.tif", "--layer slope"},
        {"Flow", "hills-flow.tif", "--layer flow"},
        {"PNG", "hills-heights.png", ""},
        {"GeoTIFF", "hills-heights.tif", ""},
        {"OpenEXR", "hills-heights.exr", ""},
        {"No hollows", "hills-filled.tif", "--layer filled"},
        {"Splat", "hills-splat.png", "--layer splat"},
        {"Water", "hills-water.png", "--layer water"},
        {"Occlusion", "hills-occlusion.png", "--layer occlusion"},
        {"Relief", "hills-relief.png", "--layer relief"},
    };
    assert_int_equal(COUNT_OF(choices), PRESET_COUNT);
    Harness *harness = open_panel("hills.tif --grid 16 --still");
    for (int i = 0; i < COUNT_OF(choices); i++) {
        const char *name = choices[i][1];
        choose(harness, choices[i][0]);
        if (export_panel_of(harness->game)->has_textures)
            script_input(harness, "@export-textures");
        assert_true(shows_text(harness, name));
        assert_string_equal(export_now(harness), name);
        must_run("isoterra convert hills.tif %s -o own-%s && cmp own-%s %s", choices[i][2], name, name, name);
    }
    harness_close(harness);
}

TEST(the_land_in_view_keeps_its_place_and_an_engine_shows_its_numbers)
{
    Harness *harness = open_panel("hills.tif --size 800x600 --origin 30,20 --grid 33");
    click_button(harness, command_with(&export_actions[EXPORT_IN_VIEW], true));
    choose(harness, "GeoTIFF");
    assert_bounds(export_now(harness), 500900, 3999400, 501890, 3998410);
    choose(harness, "Unity");
    assert_string_equal(export_now(harness), "hills-unity.zip");
    assert_true(shows_text(harness, "Terrain Size X = 960"));
    harness_close(harness);
}

TEST(edits_are_exported_and_a_saved_copy_lends_its_name)
{
    const Cell cell = {50, 50};
    Harness *harness = edits_open_hills("hills.tif", "");
    edits_raise(harness, cell);
    harness_press(harness, SDLK_e, KMOD_LCTRL);
    choose(harness, "GeoTIFF");
    assert_true(edits_file_has(export_now(harness), cell));
    assert_true(undo_has_unsaved(harness->game->history));

    harness_press(harness, SDLK_ESCAPE, 0);
    harness_press(harness, SDLK_s, KMOD_LCTRL);
    harness_press(harness, SDLK_e, KMOD_LCTRL);
    assert_string_equal(harness_map_name(harness), "hills-edited.tif");
    choose(harness, "3D print");
    assert_string_equal(export_now(harness), "hills-edited.stl");
    harness_close(harness);
}

TEST(an_export_that_is_under_way_is_finished_on_the_way_out)
{
    Harness *harness = open_panel("hills.tif");
    choose(harness, "Blender");
    click_button(harness, command_for(&export_actions[EXPORT_START]));
    harness_close(harness);
    gltf_validate("hills.glb");
}

TEST(a_failure_is_shown)
{
    Harness *harness = open_panel("hills.tif --crop 0,0,1x9");
    app_send(harness->app, command_for(&export_actions[EXPORT_START]));
    wait_for_work(harness);
    assert_true(shows_text(harness, "at least 2x2"));
    assert_false(path_exists("hills.stl"));
    harness_close(harness);
}

TEST(an_export_has_the_scenery_that_is_on_screen)
{
#define SCENERY "hills.tif --palette desert --sea 70 --relief 2 --rivers"
    Harness *harness = open_panel(SCENERY);
    choose(harness, "Blender");
    must_run("isoterra convert " SCENERY " -o own.glb && cmp own.glb %s", export_now(harness));
    harness_close(harness);
}

TEST(a_view_over_the_maps_edge_exports_the_part_round_its_middle)
{
    Harness *harness = open_panel("hills.tif --size 800x600 --origin 100,120 --grid 40");
    click_button(harness, command_with(&export_actions[EXPORT_IN_VIEW], true));
    choose(harness, "GeoTIFF");
    assert_bounds(export_now(harness), 500000 + 88 * 30, 4000000, 500000 + 128 * 30, 4000000 - 40 * 30);
    script_input(harness, "@export-again @export-in-view:0");
    assert_bounds(export_now(harness), 500000, 4000000, 500000 + 128 * 30, 4000000 - 128 * 30);
    harness_close(harness);
}

TEST(neither_the_hour_nor_the_turn_nor_an_effect_gets_into_exported_colours)
{
    static const char *const choices[] = {"Colour", "Blender", "Voxels"};
    Harness *harness = open_panel("hills.tif --grid 16 --still --sea 80 --hour 12");
    char at_noon[COUNT_OF(choices)][PATH_SIZE];
    for (int i = 0; i < COUNT_OF(choices); i++) {
        choose(harness, choices[i]);
        snprintf(at_noon[i], PATH_SIZE, "%s", export_now(harness));
    }
    harness_close(harness);

    harness = harness_open("hills.tif --grid 16 --still --sea 80 --hour 22 --turn 1 --effect invert");
    harness_press(harness, SDLK_e, KMOD_LCTRL);
    for (int i = 0; i < COUNT_OF(choices); i++) {
        choose(harness, choices[i]);
        const char *at_night = export_now(harness);
        assert_string_not_equal(at_night, at_noon[i]);
        must_run("cmp %s %s", at_noon[i], at_night);
    }
    harness_close(harness);
}

TEST(a_print_is_made_to_measure_in_tiles_as_the_panel_said)
{
    Harness *harness = open_panel("hills.tif --size 1000x640 --still --origin 30,20 --grid 61");
    PLAY(harness, {"@export-in-view:1", "+\nhills.stl\n; +150 × 150 mm; +1800 × 1800 m; -@export-less:3"},
         {"@export-more:0 @export-more:0", "+\n200 mm\n; +200 × 200 mm"}, {"@export-less:1", "+\n2 mm\n"},
         {"@export-type:2", "screens=export_panel,number_pad; +automatic"},
         {"2 Enter", "screens=export_panel; +\n2×\n"}, {"@export-more:3", "+2 tiles of 100 × 200 mm"},
         {"@export-more:4", "+\nhills.stl.zip\n; +4 tiles of 100 × 100 mm; +hills_x1_y1.stl"});
    const double height = export_panel_of(harness->game)->outlook.forecast.print.height;
    char promise[64];
    snprintf(promise, sizeof promise, "200 × 200 mm, and %.1f mm high", height);
    assert_true(shows_text(harness, promise));

    assert_string_equal(export_now(harness), "hills.stl.zip");
    must_run("unzip -q hills.stl.zip -d panel && mkdir own && isoterra convert hills.tif --crop 30,20,61x61 "
             "--model-size 200 --base 2 --exaggeration 2 --tiles 2x2 -o own/hills.stl && diff -r panel own");
    double tallest = 0;
    for (int i = 0; i < 4; i++) {
        char path[32];
        snprintf(path, sizeof path, "panel/hills_x%d_y%d.stl", i % 2, i / 2);
        const Triangles tile = stl_read(path);
        assert_near(tile.high.x - tile.low.x, 100, 0.01);
        tallest = fmax(tallest, tile.high.z);
        free(tile.points);
    }
    assert_near(tallest, height, 0.05);
    PLAY(harness, {"@export-again", "+\nhills-2.stl.zip\n; +Whole map"});
    harness_close(harness);
}

TEST(a_typed_number_must_be_in_range_and_nothing_is_the_default)
{
    Harness *harness = open_panel("hills.tif --size 800x600 --still");
    PLAY(harness, {"@export-type:0 5 Enter", "screens=export_panel,number_pad; +From 10 to 5000 mm; -Use it"},
         {"5 . 5 @accept-height", "screens=export_panel; +\n55.5 mm\n"},
         {"@export-less:0", "+\n50 mm\n; -@export-less:0"},
         {"@export-type:0 9 Esc @export-type:1 Enter", "+\n50 mm\n; +\n3 mm\n"},
         {"@export-type:0 Enter", "+\n150 mm\n"},
         {"@export-type:3 2 . 5 Enter", "screens=export_panel,number_pad; +A whole number, 1 to 16"});
    harness_close(harness);
}

TEST(a_map_of_no_known_size_is_printed_at_a_multiple_of_its_drawn_height)
{
    Harness *harness = edits_open_hills("hills.png", "--size 800x600 --still");
    script_input(harness, "Ctrl+E @export-more:2 @export-more:2");
    assert_true(shows_text(harness, "Height factor"));
    must_run("isoterra convert hills.png --relief 2 -o own.stl && cmp own.stl %s", export_now(harness));
    harness_close(harness);
}

TEST(one_press_gives_an_engine_its_bundle_and_then_the_settings)
{
    Harness *harness = open_panel("hills.tif --size 1000x640 --still");
    script_input(harness, "@export-more:2 @export-more:3"); /* a print's choices are not an engine's */
    choose(harness, "Godot");
    PLAY(harness, {"", "+\nhills-terrain3d.zip\n; +splat; -Exaggeration"});
    assert_string_equal(export_now(harness), "hills-terrain3d.zip");
    must_run("mkdir own && isoterra convert hills.tif --for godot -o own/hills-terrain3d.zip && "
             "cmp own/hills-terrain3d.zip hills-terrain3d.zip");
    const Summary *summary = &export_panel_of(harness->game)->summary;
    assert_true(summary->setting_count > 0 && shows_text(harness, "settings to type in"));
    for (int i = 0; i < summary->setting_count; i++)
        assert_true(shows_text(harness, summary->settings[i].name));
    harness_close(harness);
}

TEST(an_oblong_map_is_offered_as_tiles)
{
    Harness *harness = open_panel("hills.tif --crop 0,0,65x33 --size 1000x640 --still");
    choose(harness, "Unity");
    PLAY(harness, {"", "+Keep it all in 2 × 1 tiles; +33 × 33 cells"},
         {"@export-tiles:2", "-Keep it all; +65 × 33 cells; +2 tiles of up to 33 × 33"},
         {"@export-textures", "+hills-unity.raw.zip"});
    assert_string_equal(must_run("unzip -Z1 %s | grep -c raw$", export_now(harness)).out, "2\n");
    choose(harness, "OpenTTD");
    PLAY(harness, {"", "-Tiles across; +hills-openttd.png"});
    harness_close(harness);
}

/* With no threads, the export cannot end before it is stopped. */
TEST(a_stopped_export_writes_nothing_and_the_next_works)
{
    Harness *harness = open_panel("hills.tif --size 800x600 --still");
    choose(harness, "Unreal");
    setenv("ISOTERRA_THREADS", "1", 1);
    app_send(harness->app, command_for(&export_actions[EXPORT_START]));
    app_send(harness->app, command_for(&export_actions[EXPORT_STOP]));
    wait_for_work(harness);
    unsetenv("ISOTERRA_THREADS");
    assert_contains(harness->game->notice.text, "stopped");
    assert_string_equal(run("ls | grep hills").out, "hills.tif\n");

    export_panel_of(harness->game)->running = true;
    assert_non_null(harness_control(harness, command_for(&export_actions[EXPORT_STOP])));
    harness_wait(harness, 1);
    assert_string_equal(export_now(harness), "hills-unreal.zip");
    harness_close(harness);
}

TEST(a_built_in_map_that_was_saved_is_exported_to_the_working_folder)
{
    Harness *harness = harness_open("blank --map-size 96x96");
    edits_raise(harness, (Cell){20, 20});
    harness_press(harness, SDLK_s, KMOD_LCTRL);
    harness_press(harness, SDLK_e, KMOD_LCTRL);
    assert_true(path_exists("isoterra/blank-edited.tif") || path_exists("isoterra/blank-edited.png"));
    assert_string_equal(export_now(harness), "blank-edited.stl");
    assert_true(path_exists("blank-edited.stl"));
    harness_close(harness);
}

RUN_TESTS(T(a_built_in_map_that_was_saved_is_exported_to_the_working_folder),
          T(a_print_is_made_to_measure_in_tiles_as_the_panel_said),
          T(a_typed_number_must_be_in_range_and_nothing_is_the_default),
          T(a_map_of_no_known_size_is_printed_at_a_multiple_of_its_drawn_height),
          T(one_press_gives_an_engine_its_bundle_and_then_the_settings), T(an_oblong_map_is_offered_as_tiles),
          T(a_stopped_export_writes_nothing_and_the_next_works),
          T(it_opens_on_a_3d_print_and_says_plainly_what_it_made),
          T(each_choice_writes_what_the_command_does),
          T(the_land_in_view_keeps_its_place_and_an_engine_shows_its_numbers),
          T(edits_are_exported_and_a_saved_copy_lends_its_name),
          T(an_export_that_is_under_way_is_finished_on_the_way_out), T(a_failure_is_shown),
          T(an_export_has_the_scenery_that_is_on_screen),
          T(a_view_over_the_maps_edge_exports_the_part_round_its_middle),
          T(neither_the_hour_nor_the_turn_nor_an_effect_gets_into_exported_colours))
