#include "support/harness.h"

enum { HALF_A_SECOND = TICKS_PER_SECOND / 2 };

static int open_width(const Harness *harness)
{
    return harness->game->terrain->map.width;
}

static void assert_page_leads_to(Harness *harness, SDL_Keycode key, const char *name)
{
    harness_press(harness, key, 0);
    harness_wait(harness, 2);
    assert_string_equal(harness_map_name(harness), name);
}

TEST(the_page_keys_go_through_the_built_in_maps_or_a_folder_or_a_list)
{
    Harness *harness = harness_open("");
    assert_page_leads_to(harness, SDLK_PAGEUP, "volcanoes");
    assert_string_equal(view_palette(&harness->game->view)->name, "volcanic");
    assert_page_leads_to(harness, SDLK_PAGEDOWN, "haven");
    harness_press(harness, 'n', 0);
    harness_wait(harness, 2);
    assert_contains(harness_map_name(harness), "land:");
    harness_close(harness);

    land_save("b.png", land_of(8, 8, shape_hills));
    land_save("C.tif", land_of(8, 8, shape_hills));
    land_save("a.png", land_of(8, 8, shape_hills));
    write_text("notes.md", "not a map");
    harness = harness_open("b.png");
    assert_page_leads_to(harness, SDLK_PAGEDOWN, "C.tif");
    assert_page_leads_to(harness, SDLK_PAGEDOWN, "a.png");
    harness_close(harness);

    harness = harness_open("b.png absent.png alps");
    assert_page_leads_to(harness, SDLK_PAGEDOWN, "b.png");
    assert_contains(harness->game->notice.text, "absent.png: cannot open");
    assert_page_leads_to(harness, SDLK_PAGEDOWN, "alps");
    harness_close(harness);
}

TEST(a_bad_drop_leaves_the_last_map_and_says_why)
{
    land_save("whole.png", land_of(90, 90, shape_hills));
    assert_int_equal(
        run("mkdir bare && : > empty.png && head -c 300 whole.png > cut.png && echo words > words.txt")
            .status,
        0);
    Harness *harness = harness_open("alps");
    static const char *const drops[] = {"bare", "empty.png", "cut.png", "words.txt"};
    for (int i = 0; i < COUNT_OF(drops); i++) {
        harness_drop(harness, drops[i]);
        harness_wait(harness, 2);
        assert_string_equal(harness_map_name(harness), "alps");
        assert_contains(harness->game->notice.text, drops[i]);
        assert_true(harness->game->notice.is_error && harness->game->notice.ticks_left > 0);
    }
    assert_int_equal(run("mv whole.png 'bare/Карта гор.png'").status, 0);
    harness_drop(harness, "bare");
    harness_wait(harness, 2);
    assert_string_equal(harness_map_name(harness), "Карта гор.png");
    assert_int_equal(harness->game->notice.ticks_left, 0);
    harness_close(harness);
}

static void assert_width_after(Harness *harness, const char *command, int width)
{
    assert_int_equal(run("%s", command).status, 0);
    harness_wait(harness, HALF_A_SECOND);
    assert_int_equal(open_width(harness), width);
}

TEST(each_finished_save_shows_within_half_a_second_and_keeps_the_view)
{
    for (int width = 60; width < 64; width++) {
        char name[16];
        snprintf(name, sizeof name, "%d.png", width);
        land_save(name, land_of(width, 60, shape_hills));
    }
    assert_int_equal(run("cp 60.png live.png").status, 0);
    Harness *harness = harness_open("live.png --origin 17,5 --zoom 2 --turn 1 --effect sepia --sea 80");
    assert_width_after(harness, "head -c 500 61.png > live.png", 60);
    assert_width_after(harness, "tail -c +501 61.png >> live.png", 61);
    assert_width_after(harness, "mv 62.png live.png", 62);
    assert_width_after(harness, "rm live.png", 62);
    assert_width_after(harness, "cp 63.png live.png", 63);

    const Game *game = harness->game;
    assert_true(game->view.camera.shown.x == 17 && game->view.camera.shown.width == 27 &&
                game->view.camera.turn == 1 && game->view.scenery.sea == 80);
    assert_true(game->effects.entries[effect_stack_find(&game->effects, "sepia")].on);
    harness_close(harness);
}

TEST(a_mistake_in_a_dropped_effect_shows_its_file_and_line_until_it_is_mended)
{
    Harness *harness = harness_open("alps");
    for (int save = 0; save < 4; save++) {
        write_text("mine.fs", save % 2 ? "/*{}*/\nvoid main() {\ngl_FragColor = vec4(1.0);\n}\n"
                                       : "/*{}*/\nvoid main() {\nnonsense;\n}\n");
        if (save == 0)
            harness_drop(harness, "mine.fs");
        harness_wait(harness, HALF_A_SECOND);
        app_draw(harness->app);
        const char *problem = harness->app->status.problem;
        if (save % 2)
            assert_null(problem);
        else
            assert_contains(problem, "mine.fs:3: ");
    }
    harness_close(harness);
}

TEST(every_page_key_of_one_frame_counts)
{
    Harness *harness = harness_open("islands alps canyons valley volcanoes");
    for (int i = 0; i < 3; i++)
        harness_press_quickly(harness, SDLK_PAGEDOWN);
    harness_wait(harness, 2);
    assert_string_equal(harness_map_name(harness), "valley");
    harness_close(harness);
}

TEST(staying_on_an_edited_map_keeps_its_place_in_the_list)
{
    assert_int_equal(run("mkdir apart").status, 0);
    land_save("apart/other.png", land_of(8, 8, shape_hills));
    for (int by_drop = 0; by_drop < 2; by_drop++) {
        Harness *harness = harness_open("islands alps canyons");
        harness_press(harness, 's', 0);
        harness_click(harness, 320, 190);
        if (by_drop)
            harness_drop(harness, "apart/other.png");
        assert_page_leads_to(harness, by_drop ? SDLK_F2 : SDLK_PAGEDOWN, "islands");
        harness_press(harness, SDLK_ESCAPE, 0);
        assert_page_leads_to(harness, SDLK_PAGEDOWN, "islands");
        assert_page_leads_to(harness, 'd', "alps");
        harness_close(harness);
    }
}

TEST(a_broken_effects_banner_stays_when_another_effect_is_saved)
{
    static const char good[] = "/*{}*/ void main() { gl_FragColor = vec4(1.0); }";
    write_text("one.fs", good);
    write_text("two.fs", good);
    Harness *harness = harness_open("alps --effect one.fs --effect two.fs");
    write_text("one.fs", "/*{}*/ void main() { nonsense; }");
    harness_wait(harness, HALF_A_SECOND);
    write_text("two.fs", "/*{}*/ void main() { gl_FragColor = vec4(0.25); }");
    harness_wait(harness, HALF_A_SECOND);
    app_draw(harness->app);
    assert_contains(harness->app->status.problem, "one.fs:1: ");
    harness_close(harness);
}

TEST(a_folder_is_in_order_of_name_whatever_the_case)
{
    static const char *const paths[] = {"mixed/a.png", "mixed/B.png", "mixed/c.png", "mixed/D.png"};
    assert_int_equal(run("mkdir mixed").status, 0);
    for (int i = 0; i < COUNT_OF(paths); i++)
        land_save(paths[i], land_of(8, 8, shape_hills));
    Harness *harness = harness_open("mixed");
    assert_string_equal(harness_map_name(harness), "a.png");
    for (int i = 1; i < COUNT_OF(paths); i++)
        assert_page_leads_to(harness, SDLK_PAGEDOWN, path_name(paths[i]));
    harness_close(harness);
}

RUN_TESTS(T(every_page_key_of_one_frame_counts), T(staying_on_an_edited_map_keeps_its_place_in_the_list),
          T(a_broken_effects_banner_stays_when_another_effect_is_saved),
          T(a_mistake_in_a_dropped_effect_shows_its_file_and_line_until_it_is_mended),
          T(the_page_keys_go_through_the_built_in_maps_or_a_folder_or_a_list),
          T(a_bad_drop_leaves_the_last_map_and_says_why),
          T(each_finished_save_shows_within_half_a_second_and_keeps_the_view),
          T(a_folder_is_in_order_of_name_whatever_the_case))
