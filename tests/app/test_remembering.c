/* What the next start and the next map keep, and what they do not. */
#include "app/preferences.h"
#include "document/service.h"
#include "platform/json.h"
#include "support/script.h"

static Harness *restart(Harness *harness, const char *arguments)
{
    harness_close(harness);
    return harness_open(arguments);
}

static Harness *open_hills(const char *arguments)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    land_save("a.tif", land_of(128, 128, shape_hills));
    land_save("b.tif", land_of(64, 64, shape_ramp));
    return harness_open(arguments);
}

static void write_settings(const char *members)
{
    char text[512];
    snprintf(text, sizeof text, "{\"version\": 1, %s}", members);
    assert_int_equal(run("mkdir -p isoterra").status, 0);
    write_text("isoterra/settings.json", text);
}

#define LOOK                                                                                                 \
    "\"maps\": [{\"map\": \"built-in:valley\", \"x\": 11, \"y\": 47, \"span\": 30, \"turn\": 2, "            \
    "\"palette\": \"arctic\", \"hour\": 21.5, \"sea\": 9000, \"relief\": 3, \"contours\": true, "            \
    "\"rivers\": false}]"

TEST(every_part_of_a_look_is_read_and_written)
{
    write_settings(LOOK);
    Harness *harness = harness_open("valley");
    PLAY(harness, {"", "at=11,47; span=30; turn=2; palette=arctic; hour=21:30; sea=9000.0; relief=3.00; "
                       "contours=on; rivers=off"});
    script_input(harness, "+ wait:20 Q P T R C V");
    const Cell at = camera_origin(&harness->game->view.camera, &harness->game->terrain->map);
    char place[64];
    snprintf(place, sizeof place, "fit=off; span=25; at=%d,%d", at.x, at.y);
    script_input(harness, "F");

    harness = restart(harness, "valley");
    PLAY(harness,
         {"",
          "fit=on; turn=1; palette=volcanic; hour=22:30; sea=9000.0; relief=3.06; contours=off; rivers=on"},
         {"F", place});
    script_input(harness, "L");
    harness = restart(harness, "valley");
    PLAY(harness, {"", "look=classic; fit=off"});
    harness_close(harness);
}

TEST(an_option_that_sets_the_view_neither_shows_nor_replaces_the_remembered_look)
{
    static const char *const options[] = {"--turn 1", "--zoom 2",       "--origin 1,1", "--fit",
                                          "--grid 9", "--palette gray", "--hour 3",     "--look classic"};
    write_settings(LOOK);
    for (int i = 0; i < COUNT_OF(options); i++) {
        char arguments[64];
        snprintf(arguments, sizeof arguments, "valley %s", options[i]);
        Harness *harness = harness_open(arguments);
        PLAY(harness, {"E", "turn; relief=1.00"});
        harness_close(harness);
    }
    Harness *harness = harness_open("valley --record play.txt");
    PLAY(harness, {"", "relief=1.00"});
    harness = restart(harness, "valley --crop 0,0,99x99");
    PLAY(harness, {"", "relief=1.00"});
    harness = restart(harness, "valley --no-hud");
    PLAY(harness, {"", "relief=3.00"}, {"Enter wait:200", "mode=beacons; at; span; says=*"});
    harness = restart(harness, "valley");
    PLAY(harness, {"", "at=11,47; span=30; turn=2; hud=on"});
    harness_close(harness);
}

TEST(a_remembered_sea_that_would_drown_the_map_is_dropped)
{
    write_settings("\"maps\": [{\"map\": \"built-in:valley\", \"sea\": 70000, \"turn\": 3}]");
    Harness *harness = harness_open("valley");
    PLAY(harness, {"", "turn=3; sea=own"});
    harness_close(harness);
}

TEST(the_motion_switch_is_kept_within_seconds_but_an_option_holds_only_for_its_run)
{
    Harness *harness = open_hills("a.tif --still");
    script_input(harness, "wait:200");
    harness_close(harness);
    harness = harness_open_with_sound("a.tif");
    PLAY(harness, {"", "motion=on; sound=on"},
         {"F9 @still @volume~0.5 wait:200", "screens=settings; motion=off; volume=0.50"});
    assert_true(preferences_read().still && preferences_read().volume == 0.5F);
    harness = restart(harness, "a.tif");
    PLAY(harness, {"", "motion=off"}, {"F9 @still", "screens=settings; motion=on"});
    harness = restart(harness, "a.tif");
    PLAY(harness, {"", "motion=on; volume=0.50"});
    harness_close(harness);
}

static void assert_window(const Settings *settings, int width, int height)
{
    const Size size = preferences_window_size(settings);
    assert_true(size.width == width && size.height == height);
}

TEST(the_window_opens_at_its_last_size_unless_told_otherwise)
{
    Harness *harness = open_hills("a.tif");
    Settings settings = settings_default();
    assert_window(&settings, 1280, 720);
    const SDL_WindowEvent resize = {
        .type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_RESIZED, .data1 = 910, .data2 = 530};
    app_handle_input(harness->app, &(SDL_Event){.window = resize});
    harness_close(harness);
    assert_window(&settings, 910, 530);
    settings.look = LOOK_CLASSIC;
    assert_window(&settings, 800, 600);
    settings = settings_default();
    settings.size = (Size){300, 200};
    assert_window(&settings, 300, 200);
}

TEST(saved_effects_give_way_to_those_on_the_command_line)
{
    Harness *harness = open_hills("a.tif");
    script_input(harness, "6 Tab @save-effects");
    harness = restart(harness, "b.tif");
    PLAY(harness, {"", "effects=bloom"});
    harness = restart(harness, "b.tif --effect sepia");
    PLAY(harness, {"", "effects=sepia"});
    harness = restart(harness, "b.tif --record play.txt");
    PLAY(harness, {"", "effects="});
    harness_close(harness);
}

#define SWAPPED "heights; at=*; says=*; "

TEST(the_next_map_keeps_the_players_choices_but_not_the_sea_and_the_last_has_its_look_back)
{
    Harness *harness = open_hills("a.tif");
    script_input(harness, "E T W R P C G - - - wait:20");
    PLAY(harness, {"PageDown", SWAPPED "map=b.tif; sea=own; span=64"}, {"E", "turn=2"},
         {"PageUp", SWAPPED "map=a.tif; turn=1; sea; span=93"},
         {"pad:y", SWAPPED "map=b.tif; turn=2; sea; span"});
    assert_string_equal(SDL_GetWindowTitle(harness->app->context.window), "b.tif - isoterra");
    harness_close(harness);
}

TEST(each_built_in_map_brings_its_hour_and_palette_unless_the_player_chose_them)
{
    Harness *harness = harness_open_afresh("islands");
    PLAY(harness, {"", "hour=09:00; palette=tropical"}, {"PageDown", SWAPPED "map=alps; hour=17:00; palette"},
         {"PageDown", SWAPPED "map=canyons; hour=16:24; palette=desert"},
         {"T P", "hour=17:24; palette=arctic; says"}, {"PageDown", SWAPPED "map=valley"});
    harness_close(harness);

    harness = harness_open_afresh("islands --hour 9 --palette tropical --sea 500 --fit");
    PLAY(harness, {"W PageDown", SWAPPED "map=alps; sea=500.0; fit=on"});
    harness_close(harness);
}

static cJSON *read_store(const char *path)
{
    return json_store_read(&(JsonStore){.version = 1}, path);
}

TEST(the_looks_of_the_last_64_maps_are_kept)
{
    assert_int_equal(run("rm -rf ./*").status, 0);
    for (int i = 0; i <= 66; i++) {
        char name[16];
        Error error;
        snprintf(name, sizeof name, "noise:%d", i == 60 ? 0 : i);
        assert_ok(preferences_store_look(name, "{}", &error));
    }
    cJSON *root = read_store("isoterra/settings.json");
    assert_int_equal(cJSON_GetArraySize(json_member(root, "maps")), 64);
    assert_string_equal(json_string(json_first(root, "maps"), "map"), "noise:3");
    cJSON_Delete(root);
}

TEST(the_gallery_lists_the_last_twelve_files_that_are_still_there_the_latest_first)
{
    Harness *harness = open_hills("blank --map-size 8x8");
    assert_int_equal(run("for n in $(seq 13); do cp b.tif $n.tif; done").status, 0);
    for (int i = 1; i <= 14; i++) {
        char drop[32];
        snprintf(drop, sizeof drop, "drop:%d.tif", i == 14 ? 5 : i);
        script_input(harness, drop);
    }
    assert_int_equal(run("rm 12.tif").status, 0);
    harness = restart(harness, "blank --map-size 8x8");
    harness_press(harness, SDLK_F3, 0);
    const GalleryScreen *gallery = gallery_screen_of(harness->game);
    Text names = {0};
    for (int i = 10; i < gallery->count; i++)
        text_append(&names, "%s ", gallery->tiles[i].name);
    assert_string_equal(names.chars, "5.tif 13.tif 11.tif 10.tif 9.tif 8.tif 7.tif 6.tif 4.tif 3.tif 2.tif ");
    text_free(&names);
    harness_close(harness);
}

TEST(a_window_does_not_undo_what_another_has_set_since)
{
    Harness *harness = open_hills("a.tif");
    script_input(harness, "F9 @volume~0.5 wait:200");
    write_settings("\"volume\": 0.1");
    script_input(harness, "@still wait:200");
    harness_close(harness);
    assert_true(preferences_read().still && preferences_read().volume == 0.1F);
}

RUN_TESTS(T(every_part_of_a_look_is_read_and_written),
          T(an_option_that_sets_the_view_neither_shows_nor_replaces_the_remembered_look),
          T(a_remembered_sea_that_would_drown_the_map_is_dropped),
          T(the_motion_switch_is_kept_within_seconds_but_an_option_holds_only_for_its_run),
          T(the_window_opens_at_its_last_size_unless_told_otherwise),
          T(saved_effects_give_way_to_those_on_the_command_line),
          T(the_next_map_keeps_the_players_choices_but_not_the_sea_and_the_last_has_its_look_back),
          T(each_built_in_map_brings_its_hour_and_palette_unless_the_player_chose_them),
          T(the_looks_of_the_last_64_maps_are_kept),
          T(the_gallery_lists_the_last_twelve_files_that_are_still_there_the_latest_first),
          T(a_window_does_not_undo_what_another_has_set_since))
