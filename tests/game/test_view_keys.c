/* The keys that move the view and change the scenery, each with all that it does. */
#include "game/actions.h"
#include "support/script.h"

/* It tiles, so no edge stops the view. */
static Harness *open_hills(const char *options)
{
    char arguments[256];
    land_save("hills.tif", land_of(128, 128, shape_hills));
    snprintf(arguments, sizeof arguments, "hills.tif --origin 30,30 %s", options);
    return harness_open_afresh(arguments);
}

TEST(the_arrows_scroll_as_the_screen_is_turned_and_three_times_as_fast_with_shift)
{
    Harness *harness = open_hills("");
    PLAY(harness, {"Right", "at=31,29"}, {"Down", "at=32,30"}, {"Left", "at=31,31"}, {"Up", "at=30,30"},
         {"E", "turn=1"}, {"Right", "at=29,29"}, {"Up", "at=28,30"}, {"Q", "turn=0"}, {"Q", "turn=3"},
         {"hold:E wait:60 lift:E", "turn=0"}, {"hold:Down wait:40 lift:Down", "at=46,48"},
         {"hold:Shift hold:Down wait:40 lift:Down lift:Shift", "at=100,102"},
         {"hold:Up wait:40 lift:Up", "at=82,84"}, {"pad:leftshoulder", "turn=3"},
         {"pad:rightshoulder", "turn=0"}, {"pad:dpleft", "at=81,85"});
    harness_close(harness);
}

TEST(zooming_keeps_the_middle_or_the_pointed_cell_and_ends_at_the_whole_map)
{
    Harness *harness = open_hills("--grid 60");
    PLAY(harness, {"+", "span=50; at=35,35"}, {"-", "span=60; at=30,30"},
         {"pad:lefttrigger", "span=72; at=24,24"}, {"pad:righttrigger", "span=60; at=30,30"},
         {"wheel:1", "span=50; at=35,35"}, {"F", "fit=on; span=128; at=0,0"}, {"-", ""},
         {"pad:rightstick", "fit=off; span=50; at=35,35"}, {"wheel:-5", "span=124; at"},
         {"-", "fit=on; span=128; at=0,0"}, {"+", "fit=off; span=107; at=11,11"},
         {"hold:+ wait:200 lift:+", "span=4; at"});
    harness_close(harness);

    land_save("flat.tif", land_of(128, 128, shape_flat));
    harness = harness_open("flat.tif --origin 0,0 --grid 60");
    PLAY(harness, {"point:47,11 wheel:1", "span=50; at=8,2"});
    harness_close(harness);
}

TEST(home_restores_the_opening_view_and_the_sliders_but_no_switch)
{
    Harness *harness = harness_open_afresh("valley");
    const Cell home = camera_origin(&harness->game->view.camera, &harness->game->terrain->map);
    char outcome[128];
    snprintf(outcome, sizeof outcome, "at=%d,%d; span=54; fit=off; hour=07:36; sea=own; relief=1.00", home.x,
             home.y);
    script_input(harness, "Down + T W R C P E F");
    PLAY(harness, {"Home", outcome});
    harness_close(harness);
}

TEST(the_scenery_keys_step_both_ways_and_say_where_they_are)
{
    land_save("ramp.tif", land_of(101, 151, shape_ramp));
    Harness *harness = harness_open_afresh("ramp.tif --hour 23.5 --sea 100 --no-rivers");
    PLAY(harness, {"T", "hour=00:30; says=00:30"}, {"Shift+T", "hour=23:30; says=23:30"},
         {"hold:T wait:21 lift:T", "hour=01:30; says=01:30"}, {"W", "sea=101.0; says=Sea level 10[01]*"},
         {"Shift+W Shift+W", "sea=99.0; says=Sea level 99*"}, {"R", "relief=1.02; says=Relief × 1.02"},
         {"Shift+R Shift+R", "relief=0.98; says=Relief × 0.98"},
         {"hold:R wait:200 lift:R", "relief=20.00; says"},
         {"hold:Shift+R wait:350 lift:R", "relief=0.05; says"},
         {"P", "palette=tropical; says=Palette: tropical"},
         {"Shift+P Shift+P", "palette=viridis; says=Palette: viridis"}, {"P", "palette=temperate; says"},
         {"C", "contours=on; +contours every"}, {"C", "contours=off; -contours every"},
         {"V", "rivers=on; says=Rivers and lakes on"}, {"V", "rivers=off; says=Rivers and lakes off"});

    const Survey *survey = &harness->game->terrain->survey;
    script_input(harness, "hold:W wait:400 lift:W");
    assert_near(view_sea(&harness->game->view), survey->high, 0);
    script_input(harness, "hold:Shift+W wait:450 lift:W");
    assert_true(view_sea(&harness->game->view) < survey->low);
    harness_close(harness);
}

TEST(a_colour_picture_has_its_own_colours_among_the_palettes)
{
    assert_int_equal(run("isoterra convert noise:1 --map-size 64x64 --layer colour -o paint.png").status, 0);
    Harness *harness = harness_open_afresh("paint.png");
    PLAY(harness, {"", "palette=own"}, {"P", "palette=temperate; says"},
         {"Shift+P", "palette=own; says=Palette: the picture's own"}, {"Shift+P", "palette=viridis; says"},
         {"F4 @set-palette:-1", "screens=scenery_panel; palette=own"});
    harness_close(harness);
}

TEST(the_classic_look_zooms_by_scale_has_no_scenery_and_gives_way_to_a_mode)
{
    Harness *harness = open_hills("");
    PLAY(harness, {"+ L", "look=classic; at=*"}, {"+", "scale=1.20"}, {"- -", "scale=0.83"},
         {"T W R P C V", "says=The classic look has no light*"}, {"Home", "scale=1.00; at=0,0"},
         {"S", "mode=sculpt; look=diorama"}, {"L", "mode=explore; look=classic"}, {"L", "look=diorama"},
         {"L Enter", "mode=beacons; look=diorama; at; span"});
    harness_close(harness);
}

TEST(each_digit_has_its_effect_and_zero_clears_them_all)
{
    Harness *harness = open_hills("");
    PLAY(harness, {"G", "effects=grayscale; says=grayscale on"}, {"G", "effects=; says=grayscale off"},
         {"1 2 3", "effects=day-night,caustics,twinkle; says=twinkle on"}, {"0", "effects="},
         {"4 5 6", "effects=outline,water,bloom; says=bloom on"},
         {"0 7 8 9", "effects=tilt-shift,old-film,crt; says=crt on"},
         {"Tab 8", "screens=effects_panel; effects=tilt-shift,crt"});
    harness_close(harness);
}

TEST(the_hud_and_the_sound_switch_and_a_notice_lasts_long_enough_to_read)
{
    Harness *harness = open_hills("");
    PLAY(harness, {"H", "hud=off; says=H brings the HUD back; +H brings; -hills.tif; -@gallery"},
         {"H", "hud=on; +hills.tif; +128 × 128 cells; +@gallery"}, {"M", "sound=on; says=Sound on"},
         {"M wait:120", "sound=off; says=Sound off; +Sound off"}, {"M wait:200", "sound=on; -Sound on"},
         {"drop:absent.png wait:500", "says=absent.png: cannot open*"});
    harness_close(harness);
}

TEST(the_pointer_reads_the_cell_and_its_height_in_the_maps_own_terms)
{
    static const char *const readings[][2] = {
        {"ramp.tif", "+Cell 20, 10; +height 40\n"},         {"ramp.tif --height-unit ft", "+\n40.0 ft\n"},
        {"ramp.tif --height-unit 5", "+\n200 m\n"},         {"ramp.tif --no-data 40", "+no data"},
        {"blank --map-size 64x64", "+Cell 20, 10; +25.0%"},
    };
    land_save("ramp.tif", land_of(64, 64, shape_ramp));
    for (int i = 0; i < COUNT_OF(readings); i++) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, "%s --grid 24 --origin 64,64 --relief 0.05", readings[i][0]);
        Harness *harness = harness_open_afresh(arguments);
        PLAY(harness, {"point:20,10", readings[i][1]});
        harness_close(harness);
    }
}

static float shape_tens(int x, int y)
{
    return 20 + 10 * (float)((x + y) % 9);
}

TEST(a_legend_gives_the_ends_and_the_middle_of_a_scale_but_a_biome_has_none)
{
    land_save("tens.tif", land_of(90, 90, shape_tens));
    Harness *harness = harness_open_afresh("tens.tif --palette viridis");
    PLAY(harness, {"", "+\n20\n60\n100\n"}, {"Shift+P", "palette=slope; says; +\n0°\n"},
         {"P P", "palette=temperate; says; -\n60\n"});
    harness_close(harness);
}

/* Groups of actions that work in the same places, so that a key neither dies nor reaches through a dialog. */
static const char *const KINDS[][2] = {
    {"always", "fullscreen screenshot back quit"},
    {"picture",
     "pan zoom-in zoom-out zoom turn-left turn-right next-palette previous-palette contours later "
     "earlier rivers still next-map previous-map new-map open settings grayscale effect no-effects "
     "panel help help-page hud mute volume copy-view"},
    {"land",
     "scroll-left scroll-right scroll-up scroll-down hurry fit home go-to look raise-sea lower-sea "
     "more-relief less-relief read-again play-menu gallery scenery-panel export-panel workshop sculpt "
     "undo redo"},
    {"boards", "headwaters puzzle-here free-play"},
    {"saving", "save save-as"},
    {"rounds", "play focus"},
    {"answers", "save-first discard"},
};

TEST(each_mode_and_screen_lets_through_only_the_keys_that_belong_there)
{
    static const char *const states[][2] = {
        {"", "picture land boards saving rounds"},
        {"F1", "picture land boards saving rounds"},
        {"S", "picture land boards saving rounds"},
        {"Enter", "picture saving rounds"},
        {"Enter Up Esc", ""},
        {"Ctrl+J", "picture boards"},
        {"Ctrl+J L", ""},
        {"Tab", "picture"},
        {"F9", "picture"},
        {"F2", "picture land boards saving"},
        {"F4", "picture land boards saving"},
        {"Ctrl+E", "picture land boards saving"},
        {"S Y", ""},
        {"Shift+O", ""},
        {"S click:50,50 Esc Esc", "saving answers"},
    };
    for (int i = 0; i < COUNT_OF(states); i++) {
        Harness *harness = open_hills("");
        script_input(harness, states[i][0]);
        for (int kind = 0; kind < COUNT_OF(KINDS); kind++) {
            const bool works = kind == 0 || strstr(states[i][1], KINDS[kind][0]);
            char names[512], *rest;
            snprintf(names, sizeof names, "%s", KINDS[kind][1]);
            for (char *name = strtok_r(names, " ", &rest); name; name = strtok_r(NULL, " ", &rest))
                expect(game_accepts(harness->game, action_named(name)) == works, "after \"%s\", %s %s",
                       states[i][0], name, works ? "does nothing" : "works");
        }
        harness_close(harness);
    }
}

RUN_TESTS(T(the_arrows_scroll_as_the_screen_is_turned_and_three_times_as_fast_with_shift),
          T(zooming_keeps_the_middle_or_the_pointed_cell_and_ends_at_the_whole_map),
          T(home_restores_the_opening_view_and_the_sliders_but_no_switch),
          T(the_scenery_keys_step_both_ways_and_say_where_they_are),
          T(a_colour_picture_has_its_own_colours_among_the_palettes),
          T(the_classic_look_zooms_by_scale_has_no_scenery_and_gives_way_to_a_mode),
          T(each_digit_has_its_effect_and_zero_clears_them_all),
          T(the_hud_and_the_sound_switch_and_a_notice_lasts_long_enough_to_read),
          T(the_pointer_reads_the_cell_and_its_height_in_the_maps_own_terms),
          T(a_legend_gives_the_ends_and_the_middle_of_a_scale_but_a_biome_has_none),
          T(each_mode_and_screen_lets_through_only_the_keys_that_belong_there))
