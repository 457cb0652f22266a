/* The menus and sheets: what opens each, and what each of their buttons does. */
#include "game/actions.h"
#include "support/script.h"
#include "ui/widgets.h"

#define SMALL_MAP "noise:1 --map-size 96x96 --still"

TEST(each_key_opens_its_screen_in_place_of_the_last_and_esc_goes_back_and_then_quits)
{
    Harness *harness = harness_open_afresh(SMALL_MAP);
    PLAY(harness, {"F2", "screens=play_menu"}, {"F3", "screens=gallery"}, {"F4", "screens=scenery_panel"},
         {"Ctrl+E", "screens=export_panel"}, {"F9", "screens=settings"}, {"Tab", "screens=effects_panel"},
         {"F1", "screens=help"}, {"F1", "screens="}, {"pad:start", "screens=help"},
         {"pad:back", "screens=effects_panel"}, {"pad:b", "screens="}, {"Shift+F1", "screens=help"},
         {"E", "turn=1"}, {"Esc S F4", "mode=sculpt; screens=scenery_panel"}, {"Esc", "screens="},
         {"Esc", "mode=explore"}, {"Esc", "window=closed"});
    harness_close(harness);
}

TEST(each_button_under_more_leads_to_its_place_and_closes_the_menu)
{
    Harness *harness = harness_open_afresh(SMALL_MAP " --round 4");
    PLAY(harness, {"@play-menu", "screens=play_menu; +Beacons, round 4; +not won; -@round:5"},
         {"@settings", "screens=settings"}, {"Esc F2 @help", "screens=help"},
         {"Esc F2 @free-play", "screens=; mode=headwaters; board=Free play"},
         {"Esc F2 @headwaters", "screens=; board=First Cut; pieces=6; spade=0; hint=dig *"},
         {"Esc F2 @round:3", "mode=explore; screens=play_menu; +Beacons, round 3"},
         {"@play", "screens=; mode=beacons; round=3; at; span; +ROUND 3"});
    harness_close(harness);
}

TEST(settings_show_and_change_the_sound_and_the_motion_and_lead_out)
{
    Harness *harness = harness_open_afresh("noise:1 --map-size 96x96 --origin 3,4");
    PLAY(harness, {"F9", "screens=settings; volume=0.80; +muted"},
         {"@volume~0.25", "volume=0.25; sound=on; +25%"}, {"Right", "volume=0.30; +30%"},
         {"Left Left", "volume=0.20"}, {"Down Enter", "sound=off; says; +muted"},
         {"@mute", "sound=on; says; +20%"}, {"@still", "motion=off"}, {"@still", "motion=on; +@fullscreen"},
         {"@copy-view",
          "screens=; says=Copied: isoterra render noise:1 --map-size*--origin 3,4 * -o view.png"},
         {"F9 @quit", "window=closed"});
    harness_close(harness);

    harness = harness_open_page(SMALL_MAP, (PageVisit){.address = "https://host/"});
    PLAY(harness, {"F9", "screens=settings; -@quit; +@help; +Copy a link"});
    harness_close(harness);
}

static void assert_page(Harness *harness, const char *input, const char *wanted, bool same)
{
    script_input(harness, input);
    harness_move(harness, 0, 0); /* so that no tip shows */
    char *page = harness_text(harness);
    expect((strcmp(page, wanted) == 0) == same, "after \"%s\" the page is%s", input, page);
    free(page);
}

TEST(the_help_starts_with_the_mode_in_play_and_its_pages_hold_every_key)
{
    Harness *harness = harness_open_afresh(SMALL_MAP " --size 1000x640");
    PLAY(harness, {"F1", "screens=help; +Looking around; -Brush size"}, {"S", "mode=sculpt; +Brush size"});
    char *first = harness_text(harness);
    assert_page(harness, "@help-page:1", first, false);
    assert_page(harness, "@help-page:-1", first, true);
    Text pages = {0};
    for (int turn = 0; turn < 4; turn++) {
        char *page = harness_text(harness);
        text_append(&pages, "%s", page);
        free(page);
        script_input(harness, "Shift+F1");
    }
    for (int i = 0; action_at(i); i++)
        if (action_at(i)->help)
            assert_contains(pages.chars, action_at(i)->help);
    text_free(&pages);
    free(first);
    harness_close(harness);
}

#define NEW_MAP "screens=; heights; at=*; hour=*; palette=*; says=*; "

TEST(the_gallery_turns_its_pages_and_opens_a_listed_a_blank_or_a_new_map)
{
    Harness *harness = harness_open_afresh(SMALL_MAP);
    PLAY(harness, {"F3", "screens=gallery; +haven; -volcanoes; -@read-again"}, {"@gallery-next", "-haven"},
         {"@gallery-previous", "+haven"}, {"@gallery-previous", "-haven; +volcanoes"},
         {"@open-listed:9", NEW_MAP "map=volcanoes"}, {"F3 @open-blank", NEW_MAP "map=blank"},
         {"N", NEW_MAP "map=land:[0-9]*"}, {"N", NEW_MAP "map"}, {"F3 @new-land", "screens=new_land"});
    harness_close(harness);
}

TEST(the_gallery_marks_the_open_map_and_counts_each_maps_stars)
{
    assert_int_equal(run("rm -rf isoterra && mkdir isoterra").status, 0);
    write_text("isoterra/scores.json",
               "{\"version\": 2, \"scores\": ["
               "{\"course\": \"1\", \"name\": \"alps\", \"round\": 1, \"score\": 700, \"stars\": 2},"
               "{\"course\": \"2\", \"name\": \"valley\", \"round\": 1, \"score\": 500, \"stars\": 1},"
               "{\"course\": \"3\", \"name\": \"alps\", \"round\": 3, \"score\": 990, \"stars\": 3}]}");
    Harness *harness = harness_open("valley");
    harness_press(harness, SDLK_F3, 0);
    const GalleryScreen *gallery = gallery_screen_of(harness->game);
    assert_int_equal(gallery->count, 10);
    for (const GalleryTile *tile = gallery->tiles; tile < gallery->tiles + gallery->count; tile++) {
        const bool is_valley = strcmp(tile->name, "valley") == 0;
        assert_int_equal(tile->is_open, is_valley);
        assert_int_equal(tile->stars, strcmp(tile->name, "alps") == 0 ? 5 : is_valley);
    }
    harness_resize(harness, 1000, 640, 1);
    PLAY(harness, {"", "+\nalps\n5\n; +\nvalley\n1\n; +\nhaven\nsierra\n"});
    PLAY(harness, {"Esc drop:alps", NEW_MAP "map=alps"}, {"F2", "screens=play_menu; +Beacons, round 2"});
    harness_close(harness);
}

TEST(f10_lends_the_arrows_to_the_buttons_until_esc_or_a_click)
{
    Harness *harness = harness_open_afresh(SMALL_MAP " --origin 10,10");
    PLAY(harness, {"F10 Left", ""}, {"Enter", "screens=effects_panel"}, {"Esc Down", "screens=; at=11,11"},
         {"F10 Right Esc Down", "at=12,12"}, {"F10 F10 Down", "at=13,13"},
         {"F10 click:40,40 Down", "at=14,14"}, {"F10 Right Space", "screens=workshop"},
         {"Down Enter Down", "screens=; mode=sculpt; at=15,15"});
    harness_close(harness);
}

TEST(a_button_acts_only_if_the_press_ends_on_it_and_its_tip_names_its_key)
{
    Harness *harness = harness_open_afresh(SMALL_MAP);
    const Cell button = harness_place_of(harness, command_for(&menu_actions[MENU_SCENERY]));
    harness_button(harness, SDL_BUTTON_LEFT, button.x, button.y, true);
    assert_int_equal(harness->game->open_screen_count, 0);
    harness_move(harness, 320, 150);
    harness_button(harness, SDL_BUTTON_LEFT, 320, 150, false);
    harness_button(harness, SDL_BUTTON_RIGHT, button.x, button.y, true);
    harness_button(harness, SDL_BUTTON_RIGHT, button.x, button.y, false);
    assert_int_equal(harness->game->open_screen_count, 0);

    script_input(harness, "F10 Left Left");
    PLAY(harness, {"", "+Light, sea and colours; +F4"});
    harness_close(harness);
}

static Rgba middle_of_thumbnail(GLuint texture)
{
    static Rgba pixels[THUMBNAIL_HEIGHT][THUMBNAIL_WIDTH];
    glBindTexture(GL_TEXTURE_2D, texture);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return pixels[THUMBNAIL_HEIGHT / 2][THUMBNAIL_WIDTH / 2];
}

TEST(the_gallery_draws_a_map_in_the_palette_that_it_would_open_in)
{
    write_text("red.txt", "0 255 0 0\n");
    Harness *harness = harness_open_afresh(SMALL_MAP " --palette red.txt");
    const GalleryTile *first = gallery_screen_of(harness->game)->tiles;
    script_input(harness, "F3");
    while (!first->picture && app_is_busy(harness->app)) {
        SDL_Delay(1);
        harness_wait(harness, 1);
    }
    assert_true(first->picture != 0);
    const Rgba middle = middle_of_thumbnail(first->picture);
    assert_true(middle.a == 255 && middle.r > 2 * middle.g && middle.r > 2 * middle.b);
    harness_close(harness);
}

TEST(a_list_of_recent_maps_that_holds_other_things_is_no_obstacle)
{
    assert_int_equal(run("rm -rf isoterra && mkdir isoterra").status, 0);
    write_text("isoterra/recent.json", "{\"version\": 1, \"maps\": [7, null]}");
    land_save("mine.png", land_of(8, 8, shape_hills));
    Harness *harness = harness_open("mine.png");
    harness_press(harness, SDLK_F3, 0);
    assert_string_equal(gallery_screen_of(harness->game)->tiles[10].name, "mine.png");
    harness_close(harness);
}

/* Only a switch that is on has the accent colour. */
static bool switch_is_on(Harness *harness, const Action *action)
{
    const Hotspot *control = harness_control(harness, command_for(action));
    expect(control, "%s is not on screen", action->name);
    const Rect row = control->rect;
    Picture picture = harness_picture(harness);
    int lit = 0;
    for (int x = (int)(row.x + row.width / 2); x < (int)(row.x + row.width); x++) {
        const Rgba pixel = picture_at(&picture, x, (int)rect_centre(row).y);
        lit += abs(pixel.r - UI_ACCENT.r) + abs(pixel.g - UI_ACCENT.g) + abs(pixel.b - UI_ACCENT.b) < 12;
    }
    picture_free(&picture);
    return lit > 4;
}

TEST(every_switch_shows_the_state_of_what_it_switches)
{
    const struct {
        const char *key;
        const Action *action;
        bool starts_on;
    } switches[] = {{"F9", &window_actions[WINDOW_MUTE], false},
                    {"F9", &scenery_actions[SCENERY_STILL], false},
                    {"F4", &scenery_actions[SCENERY_RIVERS], true},
                    {"F4", &scenery_actions[SCENERY_CONTOURS], false},
                    {"F4", &scenery_actions[SCENERY_LOOK], false}};
    Harness *harness = harness_open_afresh(SMALL_MAP " --rivers");
    for (int i = 0; i < COUNT_OF(switches); i++) {
        const Action *action = switches[i].action;
        script_input(harness, switches[i].key);
        harness_wait(harness, 40);
        for (int clicks = 0; clicks < 2; clicks++) {
            expect(switch_is_on(harness, action) == (switches[i].starts_on != clicks),
                   "%s is wrong after %d clicks", action->name, clicks);
            harness_choose(harness, action);
        }
        script_input(harness, "Esc");
    }
    harness_close(harness);
}

RUN_TESTS(T(each_key_opens_its_screen_in_place_of_the_last_and_esc_goes_back_and_then_quits),
          T(each_button_under_more_leads_to_its_place_and_closes_the_menu),
          T(settings_show_and_change_the_sound_and_the_motion_and_lead_out),
          T(the_help_starts_with_the_mode_in_play_and_its_pages_hold_every_key),
          T(the_gallery_turns_its_pages_and_opens_a_listed_a_blank_or_a_new_map),
          T(the_gallery_marks_the_open_map_and_counts_each_maps_stars),
          T(f10_lends_the_arrows_to_the_buttons_until_esc_or_a_click),
          T(a_button_acts_only_if_the_press_ends_on_it_and_its_tip_names_its_key),
          T(the_gallery_draws_a_map_in_the_palette_that_it_would_open_in),
          T(a_list_of_recent_maps_that_holds_other_things_is_no_obstacle),
          T(every_switch_shows_the_state_of_what_it_switches))
