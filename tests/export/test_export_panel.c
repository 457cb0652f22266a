#include "export/controls.h"
#include "export/export.h"
#include "export/models.h"
#include "platform/path.h"
#include "screens/screens.h"
#include "support/edits.h"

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
    };
    assert_int_equal(COUNT_OF(choices), PRESET_COUNT);
    Harness *harness = open_panel("hills.tif --grid 16 --still");
    for (int i = 0; i < COUNT_OF(choices); i++) {
        const char *name = choices[i][1];
        choose(harness, choices[i][0]);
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
    assert_string_equal(export_now(harness), "hills-unity.raw");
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
    assert_string_equal(export_now(harness), "");
    assert_true(shows_text(harness, "at least 2x2"));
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
    click_button(harness, command_with(&export_actions[EXPORT_IN_VIEW], false));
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

RUN_TESTS(T(it_opens_on_a_3d_print_and_says_plainly_what_it_made),
          T(each_choice_writes_what_the_command_does),
          T(the_land_in_view_keeps_its_place_and_an_engine_shows_its_numbers),
          T(edits_are_exported_and_a_saved_copy_lends_its_name),
          T(an_export_that_is_under_way_is_finished_on_the_way_out), T(a_failure_is_shown),
          T(an_export_has_the_scenery_that_is_on_screen),
          T(a_view_over_the_maps_edge_exports_the_part_round_its_middle),
          T(neither_the_hour_nor_the_turn_nor_an_effect_gets_into_exported_colours))
