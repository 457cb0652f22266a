/* The scenery and effects panels: each control, what it sets and what it shows. */
#include "game/actions.h"
#include "support/pictures.h"
#include "support/script.h"

TEST(the_scenery_panel_sets_each_part_of_the_scenery_and_shows_its_value)
{
    land_save("ramp.tif", land_of(101, 151, shape_ramp));
    Harness *harness = harness_open_afresh("ramp.tif --hour 16.25 --sea 120 --relief 2 --no-rivers");
    PLAY(harness, {"F4", "screens=scenery_panel; +Hour\n16:15\nSea level\n120\nRelief\n× 2.00\n"},
         {"@set-palette:3", "palette=desert"}, {"@set-hour~0.5", "hour=1[12]:*"},
         {"@set-relief~0.5", "relief=[01].[09]?"}, {"@set-sea~0.5", "sea"}, {"@rivers", "rivers=on; says"},
         {"@contours", "contours=on"}, {"@home", "hour=09:00; sea=own; relief=1.00"},
         {"@set-sea~0.01", "sea=-*; +Sea level\nnone\n"}, {"@look", "look=classic"});
    harness_close(harness);
}

TEST(a_slider_stands_where_it_was_put_and_spans_its_range)
{
    static const int sliders[] = {SCENERY_SET_HOUR, SCENERY_SET_SEA, SCENERY_SET_RELIEF};
    land_save("ramp.tif", land_of(101, 151, shape_ramp));
    Harness *harness = harness_open_afresh("ramp.tif");
    const Scenery *scenery = &harness->game->view.scenery;
    script_input(harness, "F4");
    for (int i = 0; i < 2 * COUNT_OF(sliders); i++) {
        const Command slider = command_for(&scenery_actions[sliders[i / 2]]);
        const float along = i % 2 ? 0.8F : 0.15F;
        harness_slide(harness, slider.action, along);
        assert_near(harness_control(harness, slider)->command.amount, along, 0.01);
    }
    assert_near(scenery->sea, 400 * 0.8 * 0.8, 6);
    assert_near(scenery->relief, pow(5, 0.6), 0.06);

    /* A drag goes on past the slider's end. */
    const Cell knob = harness_place_of(harness, command_for(&scenery_actions[SCENERY_SET_RELIEF]));
    harness_button(harness, SDL_BUTTON_LEFT, knob.x, knob.y, true);
    harness_move(harness, 0, 0);
    assert_near(scenery->relief, 0.2, 1e-6);
    harness_move(harness, 639, 0);
    assert_near(scenery->relief, 5, 1e-6);
    harness_close(harness);
}

TEST(each_named_look_replaces_the_last_and_k_goes_round_them)
{
    Harness *harness = harness_open_afresh("blank --map-size 64x64 --effect invert");
    PLAY(harness, {"Tab K", "screens=effects_panel; effects=tilt-shift,vignette"},
         {"K", "effects=caustics,bloom"}, {"K", "effects=twinkle,bloom"},
         {"pad:leftstick", "effects=sepia,old-film"}, {"K", "effects=outline,crt"}, {"K", "effects="},
         {"@effect-look:4", "effects=sepia,old-film"});
    harness_close(harness);
}

static Harness *open_knobs(void)
{
    write_text("knobs.fs",
               "/*{\"DESCRIPTION\": \"Every kind of knob\", \"INPUTS\": ["
               "{\"NAME\": \"inputImage\", \"TYPE\": \"image\"},"
               "{\"NAME\": \"gain\", \"TYPE\": \"float\", \"DEFAULT\": 3, \"MIN\": 2, \"MAX\": 6},"
               "{\"NAME\": \"flip\", \"TYPE\": \"bool\", \"DEFAULT\": false},"
               "{\"NAME\": \"pace\", \"TYPE\": \"long\", \"VALUES\": [5, 7, 20], \"DEFAULT\": 7,"
               " \"LABELS\": [\"slow\", \"brisk\", \"wild\"]},"
               "{\"NAME\": \"spot\", \"TYPE\": \"point2D\", \"DEFAULT\": [11, 22], \"MIN\": [0, 0],"
               " \"MAX\": [40, 80]},"
               "{\"NAME\": \"ink\", \"TYPE\": \"color\", \"DEFAULT\": [0.1, 0.2, 0.3, 0.4]}]}*/\n"
               "void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage); }\n");
    write_text("stack.json", "{\"version\": 1, \"effects\": [{\"effect\": \"./knobs.fs\", \"on\": false}]}");
    return harness_open_afresh("blank --map-size 64x64 --effects stack.json --size 800x720");
}

TEST(every_kind_of_input_is_shown_nudged_and_reset_alone)
{
    Harness *harness = open_knobs();
    PLAY(harness, {"Tab", "screens=effects_panel; +Every kind of knob; -gain"},
         {"Right Right", "effects=knobs; +gain\n3\nflip\noff\npace\nbrisk\nspot x\n11\nspot y\n22\n"},
         {"", "+ink red\n0.1\nink green\n0.2\nink blue\n0.3\nink opacity\n0.4\n"},
         {"Down Right", "+gain\n3.1\n"}, {"Down Right", "+flip\non\n"}, {"Down Right", "+pace\nwild\n"},
         {"Left Left Left", "+pace\nslow\n"}, {"Down Left Down Right", "+spot x\n10\nspot y\n24\n"},
         {"Backspace", "+gain\n3.1\nflip\non\npace\nslow\nspot x\n11\nspot y\n22\n"},
         {"Up Up pad:x", "+pace\nbrisk\n"}, {"Up Up hold:Right wait:200 lift:Right", "+gain\n6\n"},
         {"Up Backspace", "+gain\n6\n"}, {"Left Left", "effects=; -gain"},
         {"Enter", "effects=knobs; +gain\n6\n"}, {"Down pad:a Down Space", "effects=day-night"});
    harness_close(harness);
}

TEST(the_list_follows_the_keys_and_the_wheel_over_it_chooses_rows_instead_of_zooming)
{
    Harness *harness = harness_open_afresh("blank --map-size 64x64");
    PLAY(harness, {"Tab", "screens=effects_panel; +day-night; -glow"},
         {"hold:Down wait:120 lift:Down", "-day-night; +glow; +Rounds the corners"},
         {"hold:Up wait:120 lift:Up", "+day-night; -glow"});
    const Cell row = harness_place_of(harness, command_for(&panel_actions[PANEL_TOGGLE]));
    harness_move(harness, row.x, row.y);
    PLAY(harness, {"wheel:-1 wheel:-1 wheel:-1 wheel:1 Space", "effects=caustics"});
    harness_move(harness, 150, 200);
    PLAY(harness, {"wheel:1", "span=45; at"});
    harness_close(harness);
}

TEST(a_side_panel_takes_its_room_from_the_land_and_gives_it_back)
{
    Harness *harness = harness_open_afresh("blank --map-size 64x64 --origin 0,0");
    const Cell middle = {27, 27};
    const int alone = harness_point_of(harness, middle).x;
    script_input(harness, "F4 wait:40");
    assert_true(harness_point_of(harness, middle).x < alone - 60);
    script_input(harness, "F4 wait:40");
    assert_int_equal(harness_point_of(harness, middle).x, alone);
    harness_close(harness);
}

TEST(an_event_is_a_button_that_each_nudge_presses)
{
    write_text("bell.fs", "/*{\"INPUTS\": [{\"NAME\": \"ring\", \"TYPE\": \"event\"}]}*/\n"
                          "void main() { gl_FragColor = vec4(ring ? 1.0 : 0.0, 0.0, 0.0, 1.0); }\n");
    write_text("stack.json", "{\"effects\": [{\"effect\": \"./bell.fs\"}]}");
    Harness *harness = harness_open_afresh("blank --map-size 8x8 --effects stack.json");
    PLAY(harness, {"Tab Down", "screens=effects_panel; +ring\npress\n"});
    script_input(harness, "Right");
    for (int frame = 0; frame < 2; frame++) {
        Picture picture = harness_picture(harness);
        assert_int_equal(picture_at(&picture, 2, 300).r, frame == 0 ? 255 : 0);
        picture_free(&picture);
    }
    harness_close(harness);
}

RUN_TESTS(T(an_event_is_a_button_that_each_nudge_presses),
          T(the_scenery_panel_sets_each_part_of_the_scenery_and_shows_its_value),
          T(a_slider_stands_where_it_was_put_and_spans_its_range),
          T(each_named_look_replaces_the_last_and_k_goes_round_them),
          T(every_kind_of_input_is_shown_nudged_and_reset_alone),
          T(the_list_follows_the_keys_and_the_wheel_over_it_chooses_rows_instead_of_zooming),
          T(a_side_panel_takes_its_room_from_the_land_and_gives_it_back))
