/* Sculpting in the window: each key, slider and button, and what each tool makes of a stroke. */
#include "base/maths.h"
#include "sculpt/sculpt.h"
#include "support/script.h"

/* The relief is low enough to hide no cell behind another. */
static Harness *sculpt(Shape *shape, const char *options)
{
    char arguments[256];
    land_save("land.tif", land_of(64, 64, shape));
    snprintf(arguments, sizeof arguments, "land.tif --origin 0,0 --relief 0.1 --still %s", options);
    Harness *harness = harness_open_afresh(arguments);
    script_input(harness, "S");
    return harness;
}

static float height_at(const Harness *harness, int x, int y)
{
    return heightmap_at(&harness->game->terrain->map, x, y);
}

TEST(the_keys_go_round_the_brushes_and_tools_and_stop_at_the_least_and_greatest_size)
{
    Harness *harness = sculpt(shape_flat, "");
    PLAY(harness, {"B", "brush=Lower"}, {"B", "brush=Smooth"}, {"B", "brush=Flatten"}, {"B", "brush=Raise"},
         {"Shift+B", "brush=Flatten; +@flatten-to"}, {"X", "brush=Erode; +Erode it all; -@flatten-to"},
         {"X", "brush=Ramp; +@brush-size; -@brush-strength"}, {"X", "brush=Ruler; -@brush-size"},
         {"X", "brush=Raise"}, {"@sculpting-tool:6", "brush=Ruler"}, {"B", "brush=Raise"},
         {"]", "size=7; +13 cells wide"}, {"[ [", "size=5; +8 cells wide"},
         {"hold:] wait:120 lift:]", "size=12; +36 cells wide"}, {"hold:[ wait:150 lift:[", "size=1"},
         {"Shift+]", "strength=6; +60%"}, {"Shift+[ Shift+[", "strength=4"},
         {"hold:Shift+] wait:100 lift:]", "strength=10"}, {"hold:Shift+[ wait:120 lift:[", "strength=1"},
         {"S", "mode=explore"}, {"B X ] Y", ""}, {"S @sculpt", ""});
    harness_close(harness);
}

TEST(the_sliders_set_size_strength_and_erosion_and_a_brush_keeps_its_size_on_screen)
{
    Harness *harness = sculpt(shape_hills, "--size 800x480");
    PLAY(harness, {"@sculpting-tool:4", "brush=Erode; erosion=0.50"}, {"@brush-size~0.99", "size=12"},
         {"@brush-size~0.64", "size=8; +16 cells wide"}, {"@brush-strength~0.99", "strength=10; +100%"},
         {"@brush-strength~0.22", "strength=3; +30%"}, {"@erosion~0.01", "erosion=0.05"},
         {"@erosion~0.75", "erosion=0.75; +75%"}, {"wheel:-3 wait:60", "fit=on; span=64; +19 cells wide"});
    harness_close(harness);
}

TEST(undo_and_redo_go_by_stroke_in_and_out_of_the_mode_and_say_when_they_cannot)
{
    Harness *harness = sculpt(shape_flat, "");
    PLAY(harness, {"Ctrl+Z", "says=Nothing to undo; -@undo; -@redo; -unsaved edits"},
         {"click:30,30", "heights; unsaved=yes; +@undo; -@redo; +unsaved edits"},
         {"Ctrl+Y", "says=Nothing to redo"}, {"click:36,30 @undo", "+@redo"},
         {"@undo", "heights; unsaved=no; -@undo"}, {"@redo", "heights; unsaved=yes"},
         {"Esc Ctrl+Shift+Z Ctrl+Z", "mode=explore"}, {"Ctrl+Z", "heights; unsaved=no"},
         {"Ctrl+Y", "heights; unsaved=yes"}, {"S click:20,30", "mode=sculpt; heights; -@redo"},
         {"@save", "unsaved=no; map=land-edited.tif; says=Saved as /*/land-edited.tif"},
         {"Ctrl+Z", "heights; unsaved=yes"}, {"Ctrl+Y", "heights; unsaved=no"});
    harness_close(harness);
}

TEST(a_height_is_typed_in_the_unit_shown_and_an_empty_one_goes_back_to_the_strokes_own)
{
    Harness *harness = sculpt(shape_ramp, "--height-unit 0.5");
    PLAY(harness, {"Y", "brush=Flatten; screens=number_pad; +where each stroke starts"},
         {"- 1 - 2 . 5 . 9 Backspace", "+\n-12.5 m\n"}, {"Enter", "screens=; level=-25; +To -12.5 m"},
         {"@flatten-to", "screens=number_pad; +where each stroke starts"},
         {"7 7 @erase-height @accept-height", "screens=; level=14"}, {"Y Esc", ""},
         {"Y Enter", "level=none; +To a typed height"});
    harness_close(harness);
}

TEST(flatten_keeps_to_the_height_at_which_each_stroke_began)
{
    Harness *harness = sculpt(shape_ramp, "");
    script_input(harness, "Shift+B press:20,20 point:30,30 wait:90 release:30,30");
    assert_near(height_at(harness, 30, 30), shape_ramp(20, 20), 0.1);
    script_input(harness, "press:40,20 wait:90 release:40,20");
    assert_near(height_at(harness, 41, 21), shape_ramp(40, 20), 0.1);
    harness_close(harness);
}

static float lift_by(const char *input)
{
    Harness *harness = sculpt(shape_flat, "");
    script_input(harness, input);
    const float lift = height_at(harness, 30, 30) - shape_flat(30, 30);
    harness_close(harness);
    return lift;
}

TEST(a_stronger_or_longer_stroke_lifts_more_and_lower_is_the_mirror_of_raise)
{
    const float usual = lift_by("click:30,30");
    assert_true(usual > 0);
    assert_near(lift_by("B click:30,30"), -usual, usual / 100);
    assert_true(lift_by("Shift+] click:30,30") > 1.1F * usual);
    assert_true(lift_by("press:30,30 wait:8 release:30,30") > 4 * usual);
}

TEST(the_right_button_pans_and_paints_nothing)
{
    Harness *harness = sculpt(shape_flat, "");
    harness_button(harness, SDL_BUTTON_RIGHT, 340, 180, true);
    harness_move(harness, 400, 180);
    harness_button(harness, SDL_BUTTON_RIGHT, 400, 180, false);
    assert_true(harness->game->view.camera.goal.x < 0 && harness->game->view.camera.goal.y > 0);
    assert_false(undo_has_unsaved(harness->game->history));
    harness_close(harness);
}

TEST(the_ruler_counts_cells_where_the_size_is_unknown_and_kilometres_where_it_is_great)
{
    Harness *harness = sculpt(shape_ramp, "");
    PLAY(harness, {"@sculpting-tool:6", "brush=Ruler; -Distance"},
         {"press:40,40 release:28,24", "+Distance\n20.0 cells\nRise\n-44\n"},
         {"press:20,30 release:25,30", "+\n5.0 cells\nRise\n5\n"}, {"S S", "-Distance"});
    harness_close(harness);

    harness = sculpt(shape_ramp, "--cell-size 1000 --height-unit 100");
    PLAY(harness,
         {"@sculpting-tool:6 press:28,24 release:40,40", "brush=Ruler; +\n20.0 km\n; +4400 m, 12.4°"});
    harness_close(harness);
}

static void finish_work(Harness *harness)
{
    while (reshaping_is_under_way(harness->app)) {
        SDL_Delay(1);
        app_update(harness->app, 0);
    }
}

TEST(the_erode_brush_keeps_to_its_ring_and_erode_it_all_goes_by_its_slider_as_one_step)
{
    Harness *harness = sculpt(shape_hills, "--size 800x480");
    script_input(harness, "@sculpting-tool:4 press:30,30 wait:8 release:30,30");
    int changed = 0;
    for (int i = 0; i < 64 * 64; i++) {
        const int x = i % 64, y = i / 64;
        changed += height_at(harness, x, y) != shape_hills(x, y);
        if (hypot(x - 30, y - 30) >= 5)
            assert_near(height_at(harness, x, y), shape_hills(x, y), 0);
    }
    assert_true(changed > 20);

    script_input(harness, "Ctrl+Z @erosion~0.75 @start-reshaping");
    finish_work(harness);
    assert_int_equal(run("isoterra convert land.tif --erode 0.75 -o eroded.tif").status, 0);
    Heightmap eroded = land_read("eroded.tif");
    assert_same_land(&harness->game->terrain->map, &eroded);
    heightmap_free(&eroded);
    PLAY(harness, {"Ctrl+Z", "heights; unsaved=no"});
    harness_close(harness);
}

TEST(an_integer_map_keeps_to_its_range_and_a_missing_cell_stays_missing)
{
    static const struct {
        SampleType type;
        float white;
    } depths[] = {{SAMPLES_U8, 255}, {SAMPLES_U16, 65535}};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        Heightmap map = land_of(16, 16, shape_flat);
        map.type = depths[i].type;
        map.samples[heightmap_index(&map, 9, 8)] = NAN;
        World *world = world_create(map);
        Dab dab = {.kind = BRUSH_RAISE, .centre = {8, 8}, .radius = 4, .strength = 1, .lift = 1e6F};
        for (; dab.kind < BRUSH_COUNT; dab.kind++) {
            Error error;
            assert_ok(brush_dab(&world->terrain, &world->history, &dab, &error));
            assert_near(heightmap_at(&map, 8, 8), dab.kind == BRUSH_RAISE ? depths[i].white : 0, 0);
            assert_true(isnan(heightmap_at(&map, 9, 8)));
        }
        world_destroy(world);
    }
}

RUN_TESTS(T(the_keys_go_round_the_brushes_and_tools_and_stop_at_the_least_and_greatest_size),
          T(the_sliders_set_size_strength_and_erosion_and_a_brush_keeps_its_size_on_screen),
          T(undo_and_redo_go_by_stroke_in_and_out_of_the_mode_and_say_when_they_cannot),
          T(a_height_is_typed_in_the_unit_shown_and_an_empty_one_goes_back_to_the_strokes_own),
          T(flatten_keeps_to_the_height_at_which_each_stroke_began),
          T(a_stronger_or_longer_stroke_lifts_more_and_lower_is_the_mirror_of_raise),
          T(the_right_button_pans_and_paints_nothing),
          T(the_ruler_counts_cells_where_the_size_is_unknown_and_kilometres_where_it_is_great),
          T(the_erode_brush_keeps_to_its_ring_and_erode_it_all_goes_by_its_slider_as_one_step),
          T(an_integer_map_keeps_to_its_range_and_a_missing_cell_stays_missing))
