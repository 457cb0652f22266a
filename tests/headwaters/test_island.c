/* How boards are drawn. */
#include "headwaters/headwaters.h"
#include "support/harness.h"
#include "support/reference.h"

enum { WIN_TICKS = 6 * TICKS_PER_SECOND };

static void play_solution(Harness *harness)
{
    const Level *level = &headwaters_of(harness->game)->play.level;
    for (const Move *move = level->solution; move < level->solution + level->par; move++) {
        const Action *action = &headwaters_actions[move->change < 0 ? HEADWATERS_DIG : HEADWATERS_BUILD];
        app_send(harness->app, (Command){.action = action, .x = move->cell.x, .y = move->cell.y});
        harness_wait(harness, 1);
        app_draw(harness->app);
    }
}

TEST(each_setting_looks_as_approved_parched_and_won)
{
    static const char *const levels[] = {"fork", "delta", "moat", "swap"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        char words[64];
        snprintf(words, sizeof words, "--level %s --no-hud", levels[i]);
        Harness *harness = harness_open(words);
        assert_int_equal(headwaters_of(harness->game)->play.level.board.biome, i);
        harness_wait(harness, TICKS_PER_SECOND);
        snprintf(words, sizeof words, "island-%s", levels[i]);
        check_reference(words, harness_picture(harness));

        play_solution(harness);
        harness_wait(harness, WIN_TICKS);
        assert_true(headwaters_of(harness->game)->play.won);
        snprintf(words, sizeof words, "island-%s-won", levels[i]);
        check_reference(words, harness_picture(harness));
        harness_close(harness);
    }
    assert_references_matched();
}

TEST(a_preview_a_wave_and_other_views_look_as_approved)
{
    Harness *harness = harness_open("--level notch --no-hud");
    const Headwaters *game = headwaters_of(harness->game);
    const Cell mark = harness_point_of(harness, game->play.level.solution[0].cell);
    harness_move(harness, mark.x, mark.y);
    harness_wait(harness, TICKS_PER_SECOND);
    check_reference("island-preview", harness_picture(harness));
    harness_click(harness, mark.x, mark.y);
    for (int i = 0; i < WIN_TICKS && game->shown.wave < 0.4F; i++)
        harness_wait(harness, 1);
    check_reference("island-wave", harness_picture(harness));
    harness_close(harness);

    check_reference("island-behind", render("--level saddle --turn 2 --size 640x360"));
    check_reference("island-at-night", render("--level thirst --hour 23 --size 640x360"));
    check_reference("island-puzzle", render("canyons --puzzle 1 --size 640x360"));
    assert_references_matched();
}

/* Forgets all that the renderer has kept. */
static Picture drawn_afresh(Harness *harness)
{
    renderer_free(&harness->app->renderer);
    return harness_picture(harness);
}

static void assert_as_if_drawn_afresh(Harness *harness, const char *level, const char *after)
{
    const Picture kept = harness_picture(harness);
    const Difference difference = compare_and_free(kept, drawn_afresh(harness), 2);
    expect(difference.beyond < 0.0001, "%s, after %s: %.3f%% of the picture is stale", level, after,
           100 * difference.beyond);
}

static void draw_ticks(Harness *harness, int ticks)
{
    for (int i = 0; i < ticks; i += 10) {
        harness_wait(harness, 10);
        app_draw(harness->app);
    }
}

TEST(a_picture_that_is_patched_as_the_board_changes_is_the_one_drawn_afresh)
{
    static const char *const boards[] = {"--level saddle", "--level mill --turn 1", "--level apart --turn 2",
                                         "alps --puzzle 2"};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        char words[64];
        snprintf(words, sizeof words, "%s --no-hud --size 400x240", boards[i]);
        Harness *harness = harness_open(words);
        assert_as_if_drawn_afresh(harness, boards[i], "the start");
        play_solution(harness);
        assert_as_if_drawn_afresh(harness, boards[i], "the moves");
        draw_ticks(harness, WIN_TICKS);
        assert_as_if_drawn_afresh(harness, boards[i], "the win");
        harness_press(harness, SDLK_BACKSPACE, 0);
        draw_ticks(harness, 60);
        assert_as_if_drawn_afresh(harness, boards[i], "a restart");
        harness_press(harness, 'e', 0);
        draw_ticks(harness, 60);
        assert_as_if_drawn_afresh(harness, boards[i], "a turn");
        harness_close(harness);
    }
}

TEST(a_board_cut_from_a_map_takes_that_maps_setting_and_colours)
{
    static const struct {
        const char *palette;
        Biome biome;
    } lands[] = {{"temperate", BIOME_MEADOW},
                 {"desert", BIOME_DESERT},
                 {"arctic", BIOME_HIGHLAND},
                 {"tropical", BIOME_TROPICS}};
    for (int i = 0; i < COUNT_OF(lands); i++) {
        char words[64];
        snprintf(words, sizeof words, "alps --palette %s", lands[i].palette);
        Harness *harness = harness_open(words);
        harness_press(harness, 'j', KMOD_LCTRL);
        assert_int_equal(headwaters_of(harness->game)->shown.board->biome, lands[i].biome);
        harness_close(harness);
    }
    write_text("red.txt", "0% 255 0 0\n100% 255 0 0\n");
    write_text("blue.txt", "0% 0 0 255\n100% 0 0 255\n");
    Picture red = render("alps --puzzle 1 --palette red.txt --size 320x180"),
            blue = render("alps --puzzle 1 --palette blue.txt --size 320x180");
    int redder = 0, bluer = 0;
    for (int i = 0; i < red.width * red.height; i++) {
        redder += red.pixels[i].r > blue.pixels[i].r + 40;
        bluer += red.pixels[i].b > blue.pixels[i].b + 40;
    }
    expect(redder > red.width * red.height / 20 && bluer == 0, "%d pixels are redder, and %d bluer", redder,
           bluer);
    picture_free(&red);
    picture_free(&blue);
}

RUN_TESTS(T(each_setting_looks_as_approved_parched_and_won),
          T(a_preview_a_wave_and_other_views_look_as_approved),
          T(a_picture_that_is_patched_as_the_board_changes_is_the_one_drawn_afresh),
          T(a_board_cut_from_a_map_takes_that_maps_setting_and_colours))
