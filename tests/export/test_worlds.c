/* A saved world is the same world, and gives the same exports from the window and from the command. */
#include "document/map_spec.h"
#include "export/controls.h"
#include "export/export.h"
#include "export/models.h"
#include "platform/path.h"
#include "screens/export/panel.h"
#include "support/edits.h"

#define SMALL "--still --size 240x150"

/* Every built-in map, and then each style of land. NULL after the last. */
static const char *world(int index)
{
    static char words[64];
    int built_in = 0;
    while (built_in_map(built_in))
        built_in++;
    if (index < built_in)
        return built_in_map(index)->name;
    if (index - built_in == STYLE_COUNT)
        return NULL;
    snprintf(words, sizeof words, "land:5 --map-size 150x110 --style %s",
             noise_style_name((NoiseStyle)(index - built_in)));
    return words;
}

static Harness *open_afresh(const char *map)
{
    char arguments[256];
    must_run("rm -rf ./*");
    snprintf(arguments, sizeof arguments, "%s --still --size 800x600", map);
    return harness_open(arguments);
}

static void save_to(char path[PATH_SIZE], Harness *harness)
{
    harness_press(harness, 's', KMOD_LCTRL);
    expect(!undo_has_unsaved(harness->game->history), "%s", harness->game->notice.text);
    snprintf(path, PATH_SIZE, "%s", document_path(harness->app->session->document));
}

static void export_preset_to(char path[PATH_SIZE], Harness *harness, int preset)
{
    int tab = 0;
    while (export_preset(tab)->group != export_preset(preset)->group)
        tab++;
    click_button(harness, command_with(&export_actions[EXPORT_CHOOSE], tab));
    click_button(harness, command_with(&export_actions[EXPORT_CHOOSE], preset));
    if (export_panel_of(harness->game)->has_textures)
        click_button(harness, command_for(&export_actions[EXPORT_TEXTURES]));
    click_button(harness, command_for(&export_actions[EXPORT_START]));
    wait_for_work(harness);
    snprintf(path, PATH_SIZE, "%s", export_panel_of(harness->game)->path);
}

/* The window's export, and the command's of each of `maps`, must be the same bytes and the same numbers. */
static void expect_same_export(Harness *harness, int index, const char *const maps[2])
{
    const ExportPreset *preset = export_preset(index);
    char path[PATH_SIZE];
    export_preset_to(path, harness, index);
    const Summary *shown = &export_panel_of(harness->game)->summary;
    for (int i = 0; i < 2 && maps[i]; i++) {
        const cJSON *summary = convert("%s --layer %s %s%s -o own%s", maps[i], layer_names[preset->layer],
                                       preset->engine ? "--for " : "",
                                       preset->engine ? preset->engine->name : "", path_extension(path));
        expect(run("cmp '%s' own%s", path, path_extension(path)).status == 0, "%s of %s differs",
               preset->label, maps[i]);
        for (int k = 0; k < shown->setting_count; k++)
            assert_near(setting_in(summary, shown->settings[k].name), shown->settings[k].value, 1e-9);
    }
}

static int preset_called(const char *label)
{
    int preset = 0;
    while (strcmp(export_preset(preset)->label, label) != 0)
        preset++;
    return preset;
}

TEST(every_world_looks_the_same_and_exports_the_same_after_a_save)
{
    static const char *const others[] = {"3D print", "Voxels", "Unity",     "Unreal",  "OpenTTD",
                                         "Cities",   "Colour", "Hillshade", "Normals", "Slope",
                                         "Flow",     "PNG",    "GeoTIFF",   "OpenEXR", "No hollows"};
    for (int i = 0; world(i); i++) {
        Harness *harness = open_afresh(world(i));
        char saved[PATH_SIZE];
        edits_raise(harness, (Cell){40, 40});
        harness_press(harness, 'z', KMOD_LCTRL);
        save_to(saved, harness);
        expect(path_exists(saved), "%s was not saved", world(i));
        const Difference difference =
            compare_and_free(render("%s " SMALL, world(i)), render("%s " SMALL, saved), 0);
        expect(difference.largest == 0, "%s looks different once it is saved", world(i));

        harness_press(harness, SDLK_e, KMOD_LCTRL);
        const char *const maps[] = {world(i), saved};
        expect_same_export(harness, preset_called("Blender"), maps);
        expect_same_export(harness, preset_called("Godot"), maps);
        expect_same_export(harness, preset_called(others[i % COUNT_OF(others)]), maps);
        harness_close(harness);
    }
}

TEST(edits_do_not_move_a_guessed_sea)
{
    static const char *const sources[] = {"hills.png", "hills.tif", "hills.exr", "hills.r16"};
    for (int i = 0; i < COUNT_OF(sources); i++) {
        Harness *harness = edits_open_hills(sources[i], "--size 800x600");
        const Terrain *terrain = harness->game->terrain;
        const float sea = terrain->survey.sea;
        for (int cell = 0; cell < HILLS_SIDE * HILLS_SIDE; cell += 7)
            if (terrain->map.samples[cell] <= sea)
                edits_raise(harness, (Cell){cell % HILLS_SIDE, cell / HILLS_SIDE});
        assert_true(survey_of(&terrain->map).sea > sea + 1);
        char saved[PATH_SIZE];
        save_to(saved, harness);
        Heightmap copy = land_read(saved);
        const double scale = harness->app->session->document->saved.scale;
        assert_near(survey_of(&copy).sea, sea * scale, 0.5);
        heightmap_free(&copy);
        harness_close(harness);
    }
}

TEST(every_format_keeps_a_worlds_size_sea_and_look)
{
    static const char *const names[] = {"a.tif", "a.exr", "a.r32", "a.png", "a.r16"};
    static const char *const settings[] = {"Terrain Size X", "Terrain Size Y", "Position Y"};
    double right[COUNT_OF(settings)];
    const cJSON *summary = convert("ember --for unity -o unity.raw");
    for (int k = 0; k < COUNT_OF(settings); k++)
        right[k] = setting_in(summary, settings[k]);
    assert_false(path_exists("unity.raw.aux.xml"));
    for (int i = 0; i < COUNT_OF(names); i++) {
        convert("ember -o %s", names[i]);
        summary = convert("%s --for unity -o unity.raw", names[i]);
        for (int k = 0; k < COUNT_OF(settings); k++)
            assert_near(setting_in(summary, settings[k]), right[k], 0.1);
        const Difference difference =
            compare_and_free(render("ember --fit " SMALL), render("%s --fit " SMALL, names[i]), 8);
        expect(difference.beyond < 0.02, "as %s, %.3f of the picture differs", names[i], difference.beyond);
    }
}

TEST(gdal_sees_the_same_slopes_and_its_copies_stay_true)
{
    convert("sierra -o a.tif");
    convert("sierra --layer slope -o own.tif");
    must_run("gdaldem slope -q a.tif gdal.tif && gdal_translate -q -outsize 50%% 50%% a.tif half.tif && "
             "gdal_translate -q -a_ullr 700000 900000 700640 899360 a.tif moved.tif");
    assert_close_lands(land_read("own.tif"), gdal_read("gdal.tif", 1), 1, 0.01);
    assert_near(setting_in(convert("half.tif --for terrain3d -o a.exr"), "Import Scale"), 0.5, 0);
    convert("moved.tif -o kept.tif");
    assert_bounds("kept.tif", 700000, 900000, 700640, 899360);

    convert("sierra -o a.png");
    must_run("gdal_translate -q -outsize 50%% 50%% -co WRITE_METADATA_AS_TEXT=YES a.png half.png");
    assert_contains(must_run("isoterra info half.png").out, "no known size");
}

TEST(a_larger_map_is_the_same_land_in_more_detail)
{
    const double small =
        setting_in(convert("land:42 --map-size 129x129 --for unity -o a.raw"), "Terrain Size X");
    const double large =
        setting_in(convert("land:42 --map-size 257x257 --for unity -o a.raw"), "Terrain Size X");
    assert_near(small, 16000.0 * 128 / 129, 0.01);
    assert_near(large, 16000.0 * 256 / 257, 0.01);
    assert_near(setting_in(convert("land:42 --crop 0,0,65x65 --for unity -o a.raw"), "Terrain Size X"),
                64 * 50, 0.01);
}

TEST(a_record_of_version_1_is_read_and_a_later_one_is_not_guessed_at)
{
    land_save("a.r16", land_of(64, 64, shape_hills));
    const char *format =
        "<PAMDataset><Metadata><MDI key=\"ISOTERRA\">version=%d size=64,64 type=u16 cell=5,7 "
        "unit=0.25 sea=100 heights=elevations palette=desert hour=17.5</MDI></Metadata></PAMDataset>";
    must_run("printf '%s' 1 >a.r16.aux.xml", format);
    assert_contains(must_run("isoterra info a.r16").out,
                    "cells of 5 x 7 m, and 0.25 m to a unit of height\nsea      at 100\n");
    assert_int_equal(
        compare_and_free(render("a.r16 " SMALL), render("a.r16 --palette desert --hour 17.5 " SMALL), 0)
            .largest,
        0);
    must_run("printf '%s' 2 >a.r16.aux.xml", format);
    const Outcome later = must_run("isoterra info a.r16");
    assert_contains(later.out, "no known size");
    assert_contains(later.out, "from a later isoterra");
}

RUN_TESTS(T(every_world_looks_the_same_and_exports_the_same_after_a_save), T(edits_do_not_move_a_guessed_sea),
          T(every_format_keeps_a_worlds_size_sea_and_look),
          T(gdal_sees_the_same_slopes_and_its_copies_stay_true),
          T(a_larger_map_is_the_same_land_in_more_detail),
          T(a_record_of_version_1_is_read_and_a_later_one_is_not_guessed_at))
