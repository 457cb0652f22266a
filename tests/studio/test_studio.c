/* Workshop > Photo. */
#include "app/view_command.h"
#include "film/decoded.h"
#include "game/actions.h"
#include "studio/studio.h"
#include "support/reference.h"
#include "support/script.h"

static void finish_work(Harness *harness)
{
    const Studio *studio = studio_of(harness->game);
    do {
        SDL_Delay(1);
        app_update(harness->app, 0);
    } while (studio->print || viewfinder_is_busy(&studio->viewfinder));
}

static void drag(Harness *harness, int button, Cell from, Cell to)
{
    harness_move(harness, from.x, from.y);
    harness_button(harness, button, from.x, from.y, true);
    harness_move(harness, to.x, to.y);
    harness_button(harness, button, to.x, to.y, false);
    harness_wait(harness, 1);
}

static Cell middle_of(Rect rect)
{
    return (Cell){(int)rect_centre(rect).x, (int)rect_centre(rect).y};
}

static void type_title(Harness *harness, const char *text)
{
    script_input(harness, "@photo-title");
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    app_handle_input(harness->app, &event);
    script_input(harness, "Enter");
}

/* The file that the notice announces. */
static const char *saved_path(const Harness *harness)
{
    assert_contains(harness->game->notice.text, "Saved as /");
    return strchr(harness->game->notice.text, '/');
}

TEST(every_control_changes_what_it_says)
{
    Harness *harness = harness_open_afresh("haven --size 900x560");
    script_input(harness, "@workshop @photo");
    assert_int_equal(harness->game->mode, MODE_STUDIO);
    type_title(harness, "Höfn");
    PLAY(harness, {"wait:1", "title=Höfn; scale-bar=on; +Höfn; +Save 3840 × 2160"},
         {"@photo-scale-bar", "scale-bar=off"},
         {"@photo-title End Backspace", "title=Höf; screens=title_dialog"}, {"@title-done", "screens="},
         {"@photo-size:3", "print=photo.png 15360x8640"}, {"@photo-shape:1", "print=photo.png 15360x15360"},
         {"@photo-size:0 @photo-shape:2", "print=photo.png 1440x1920"},
         {"@photo-motion:1", "print=orbit.gif 480x640; -@photo-size:0"},
         {"@photo-motion:2 @photo-format:1", "print=sunrise.mp4 960x1280"}, {"Ctrl+Left", "lens=320,30"},
         {"Ctrl+Right Ctrl+Right Ctrl+Up", "lens=310,35"}, {"Ctrl+Down Ctrl+Down", "lens=310,25"},
         {"E", "turn=1; lens=220,25"}, {"Shift+Up", "sun"}, {"Shift+Right", "sun"},
         {"@photo-style:1", "style=cream"}, {"Space", "style=gentle"},
         {"@scenery-panel", "screens=scenery_panel"}, {"Esc", "screens="}, {"T", "hour; sun; says"});
    script_input(harness, "F10");
    assert_int_not_equal(harness->app->hud.hotspots.focused, 0);
    script_input(harness, "@back");
    assert_int_equal(harness->game->mode, MODE_EXPLORE);
    harness_close(harness);
}

TEST(dragging_moves_the_camera_the_sun_and_the_land)
{
    Harness *harness = harness_open_afresh("haven --look photo --bearing 0 --sun 100,20 --size 900x560");
    const Rect place = studio_of(harness->game)->place;
    const Cell middle = middle_of(place);
    drag(harness, SDL_BUTTON_LEFT, middle,
         (Cell){middle.x + (int)(place.width / 4), middle.y + (int)(place.height / 4)});
    Shot shot = studio_shot(harness->game);
    assert_near(shot.bearing, 60, 1);
    assert_near(shot.tilt, 57.5, 1);
    assert_near(shot.sun_bearing, 100, 0);

    const Hotspot *dial = harness_control(harness, command_for(&studio_actions[STUDIO_PLACE_SUN]));
    expect(dial, "there is no dial");
    const Rect sky = dial->plane.whole;
    const Cell overhead = middle_of(sky);
    drag(harness, SDL_BUTTON_LEFT, overhead, (Cell){overhead.x - (int)(sky.width / 4), overhead.y});
    shot = studio_shot(harness->game);
    assert_near(shot.sun_bearing, 330, 4);
    assert_near(shot.sun_height, 45, 4);
    assert_near(shot.bearing, 60, 1);

    /* Pulling the land nearer moves the view the way that the camera faces. */
    const Area before = harness->game->view.camera.goal;
    drag(harness, SDL_BUTTON_RIGHT, middle, (Cell){middle.x, middle.y + 30});
    const Area after = harness->game->view.camera.goal;
    assert_true(after.y < before.y && after.x - before.x > before.y - after.y);
    script_input(harness, "wheel:-1");
    assert_true(harness->game->view.camera.goal.width > after.width);
    harness_close(harness);
}

TEST(a_draft_comes_first_and_sharpens_into_what_render_draws)
{
    Harness *harness = harness_open_afresh("gorge --look photo --title Gorge --size 900x560");
    const Studio *studio = studio_of(harness->game);
    while (!studio->shown.pixels)
        app_update(harness->app, 0);
    assert_true(studio->viewfinder.latest.is_draft && app_is_busy(harness->app));
    script_input(harness, "Ctrl+Left Space");
    finish_work(harness);
    Picture rendered = render(
        "gorge --look photo --title Gorge --bearing 320 --sun %.9g,%.9g --photo-style cream --size %.0fx%.0f",
        studio->choices.sun_bearing, studio->choices.sun_height, studio->place.width, studio->place.height);
    assert_int_equal(picture_difference(&studio->shown, &rendered, 0).largest, 0);
    picture_free(&rendered);
    harness_wait(harness, 60);
    app_draw(harness->app);
    assert_true(app_is_idle(harness->app));
    harness_close(harness);
}

TEST(the_studio_looks_as_it_should)
{
    Harness *harness = harness_open_afresh("haven --look photo --title Haven --size 960x540");
    finish_work(harness);
    check_reference("studio", harness_picture(harness));
    harness_resize(harness, 390, 844, 1);
    finish_work(harness);
    check_reference("phone-studio", harness_picture(harness));
    harness_close(harness);
    assert_references_matched();
}

TEST(saving_shows_progress_can_be_cancelled_and_keeps_the_effects)
{
    Harness *harness = harness_open_afresh("ember --look photo --size 900x560");
    const Studio *studio = studio_of(harness->game);
    PLAY(harness, {"@photo-size:3 Enter", "print; +Saving, ; -@photo-save"},
         {"@photo-cancel", "says=Cancelled*; +@photo-save"});
    script_input(harness, "Enter");
    assert_true(app_delays_leaving(harness->app));
    script_input(harness, "K");
    assert_null(studio->print);
    assert_string_equal(must_run("find . -name 'ember*'").out, "");

    script_input(harness, "K @photo-size:0 G @photo-save");
    finish_work(harness);
    assert_contains(saved_path(harness), "/ember-photo.png");
    Picture saved = picture_of(saved_path(harness));
    assert_true(saved.width == 1920 && saved.height == 1080 && picture_gray_share(&saved) > 0.99);
    picture_free(&saved);
    harness_close(harness);
}

TEST(another_map_can_open_while_a_picture_is_being_taken)
{
    Harness *harness = harness_open_afresh("haven gorge --look photo --size 700x440");
    script_input(harness, "PageDown wait:3");
    assert_string_equal(harness_map_name(harness), "gorge");
    finish_work(harness);
    assert_non_null(studio_of(harness->game)->shown.pixels);
    harness_close(harness);
}

TEST(an_undo_stops_the_save_that_reads_the_land)
{
    Harness *harness = harness_open_afresh("haven --size 700x440");
    script_input(harness, "S");
    harness_click(harness, 350, 220);
    script_input(harness, "wait:2 K @photo-size:3 Enter");
    PLAY(harness, {"Ctrl+Z", "heights; unsaved; says=Cancelled*"});
    assert_null(studio_of(harness->game)->print);
    harness_close(harness);
}

TEST(a_film_is_saved_from_the_window)
{
    Harness *harness = harness_open_afresh("blank --map-size 8x8 --fit --look photo --size 700x440");
    script_input(harness, "@photo-motion:1 @photo-save");
    finish_work(harness);
    assert_contains(saved_path(harness), "/blank-orbit.gif");
    assert_string_equal(
        must_run("ffprobe -v error -show_entries stream=width,height,nb_frames -of csv=p=0 '%s'",
                 saved_path(harness))
            .out,
        "640,360,120\n");
    harness_close(harness);
}

TEST(a_copied_command_takes_the_same_photograph)
{
    Harness *harness = harness_open_afresh("haven --look photo --title Höfn --sun 100,20 --size 700x440");
    script_input(harness, "Ctrl+Up Space @photo-scale-bar");
    Text command = {0};
    Error error;
    assert_ok(view_command_append(&command, harness->app->session, (Size){700, 440}, NULL, &error));
    assert_contains(command.chars, " --size 3840x2160 ");
    must_run("%s --size 96x54", command.chars);
    const Picture wanted = render("haven --look photo --title Höfn --sun 100,20 --tilt 35 --photo-style "
                                  "cream --no-scale-bar --size 96x54");
    assert_int_equal(compare_and_free(wanted, picture_of("view.png"), 0).largest, 0);
    text_free(&command);
    harness_close(harness);
}

TEST(a_page_offers_only_what_it_can_make)
{
    Harness *harness =
        harness_open_page("haven --look photo --size 900x560", (PageVisit){.address = "index.html"});
    PLAY(harness, {"wait:1", "+@photo-size:1; -@photo-size:2"},
         {"@photo-motion:1", "print; +@photo-format:2; -@photo-format:1"});
    harness_close(harness);
}

RUN_TESTS(T(a_copied_command_takes_the_same_photograph), T(an_undo_stops_the_save_that_reads_the_land),
          T(a_film_is_saved_from_the_window), T(every_control_changes_what_it_says),
          T(dragging_moves_the_camera_the_sun_and_the_land),
          T(a_draft_comes_first_and_sharpens_into_what_render_draws), T(the_studio_looks_as_it_should),
          T(saving_shows_progress_can_be_cancelled_and_keeps_the_effects),
          T(another_map_can_open_while_a_picture_is_being_taken), T(a_page_offers_only_what_it_can_make))
