/* How boards are drawn. */
#include "headwaters/headwaters.h"
#include "support/harness.h"
#include "support/reference.h"

enum { SETTLING_TICKS = 3 * TICKS_PER_SECOND, WIN_TICKS = 6 * TICKS_PER_SECOND };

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

/* Every material, and a paddy under deep water. */
static const char POND[] = "row ~  4  4  4  4r 4r 4\n"
                           "row 4  2  2  2  4r 4  4\n"
                           "row 4  2  1  2  4  3  4\n"
                           "row 4  2r 2  2  4  2  3\n"
                           "row 3  4  4  3  4  2s 3\n"
                           "row 3  3  3  2  3  1  ~\n"
                           "spring 2 1\npaddy 2 2\ngarden 6 3\ncottage 1 5\n"
                           "dig 4 3\nbuild 3 4\n";

/* Blue wells up in a pond, and its partner is too high until that is dammed. Yellow runs from the start. */
static const char WELLS[] = "row 5 5 5 5 5 5 5 5 5\n"
                            "row 5 1 1 5 4 5 3 5 5\n"
                            "row 5 1 1 5 4 5 5 5 5\n"
                            "row 5 2 5 5 3 4 5 2 4\n"
                            "row 3 1 3 4 2 3 4 1 3\n"
                            "well 1 1 blue\nwell 4 1\nwell 6 1 yellow\nwell 7 3\ngarden 5 3\n"
                            "build 1 3\nbuild 1 3\nbuild 1 3\n";

/* The dig turns the wheel, which opens one gate and shuts the other. */
static const char MILL[] = "row 5 5 5 5 5 5 5\n"
                           "row 5 2 2 2 5 5 5\n"
                           "row 5 2 2 2 3 3 4\n"
                           "row 5 4 5 4 5 3 4\n"
                           "row 3 1 4 3 4 2 4\n"
                           "row 2 1 2 1 2 1 2\n"
                           "spring 2 1\nwheel 3 4\nshut-gate 4 2\nopen-gate 1 4\ngarden 6 3\n"
                           "dig 3 3\n";

/* The gate, once open, drains the pond below the wheel. One paddy is shallow, and one dry. */
static const char FLAPPING[] = "row 4 4 4 4 4 4\n"
                               "row 4 1 1 1 4 4\n"
                               "row 4 1 1 1 2 1\n"
                               "row 4 3 4 4 4 2\n"
                               "row 2 1 2 2 2 2\n"
                               "spring 2 1\nwheel 1 3\nshut-gate 4 2\ngarden 0 4\npaddy 5 2\npaddy 3 4\n";

static Harness *open_board(const char *board, const char *biome)
{
    char level[1024];
    snprintf(level, sizeof level, "isoterra-level 2\ntitle Test\nbiome %s\n%s", biome, board);
    write_text("level.txt", level);
    Harness *harness = harness_open("--level level.txt --no-hud");
    harness_wait(harness, SETTLING_TICKS);
    return harness;
}

static void check_island(Harness *harness, const char *name, const char *state)
{
    char reference[64];
    snprintf(reference, sizeof reference, "island-%s%s", name, state);
    check_reference(reference, harness_picture(harness));
}

static void check_parched_and_won(Harness *harness, const char *name)
{
    check_island(harness, name, "");
    play_solution(harness);
    harness_wait(harness, WIN_TICKS);
    expect(headwaters_of(harness->game)->play.won, "%s is not won", name);
    check_island(harness, name, "-won");
}

/* A hill with woods, a tower on the rock, and a stream down to the sea. */
static const char HILL[] = "row ~  8r 9r 8r ~  ~  ~\n"
                           "row 6w 8r 7r 8r 6w 5w ~\n"
                           "row 6w 4  4  4  6w 5w 4w\n"
                           "row 6w 5r 6  6  6  4  3w\n"
                           "row 4w 3  4  3  4  4  4\n"
                           "row 2  1  2  1  2  2  ~\n"
                           "spring 2 1\ngarden 4 4\ncottage 5 3\ndig 3 3\n";

TEST(each_setting_looks_as_approved_parched_and_won)
{
    static const char *const biomes[BIOME_COUNT] = {"meadow",  "desert", "highland",
                                                    "tropics", "autumn", "blossom"};
    for (int i = 0; i < BIOME_COUNT; i++) {
        Harness *harness = open_board(POND, biomes[i]);
        check_parched_and_won(harness, biomes[i]);
        harness_close(harness);
        char name[32];
        snprintf(name, sizeof name, "%s-woods", biomes[i]);
        harness = open_board(HILL, biomes[i]);
        check_parched_and_won(harness, name);
        harness_close(harness);
    }
    assert_references_matched();
}

TEST(wells_wheels_and_gates_look_as_approved_in_each_state)
{
    Harness *harness = open_board(WELLS, "meadow");
    check_parched_and_won(harness, "wells");
    harness_close(harness);

    harness = open_board(MILL, "autumn");
    check_parched_and_won(harness, "mill");
    for (int turn = 0; turn < 3; turn++) {
        harness_press(harness, 'e', 0);
        harness_wait(harness, TICKS_PER_SECOND);
        check_island(harness, "mill-turned-", (const char *const[]){"1", "2", "3"}[turn]);
    }
    harness_close(harness);

    harness = open_board(FLAPPING, "autumn");
    assert_int_equal(headwaters_of(harness->game)->play.troubles[1], TROUBLE_FLAPPING);
    check_island(harness, "flapping", "");
    harness_close(harness);
    assert_references_matched();
}

/* `x` and `y` are in cells, and `z` in blocks. */
static Cell pointed_at(Harness *harness, float x, float y, float z)
{
    app_draw(harness->app);
    const vec2s pixel = board_project(board_last_projection(&harness->app->renderer), x, y, z);
    harness_move(harness, (int)pixel.x, (int)pixel.y);
    harness_wait(harness, 1);
    return headwaters_of(harness->game)->cursor;
}

/* Of the pixels round the sign on a gate, how many are plainly red (channel 0) or green (1). */
static int sign_pixels(Harness *harness, Cell gate, int channel)
{
    Picture picture = harness_picture(harness);
    const BoardProjection *projection = board_last_projection(&harness->app->renderer);
    const Board *board = headwaters_of(harness->game)->shown.board;
    const vec2s sign = board_project(projection, (float)gate.x + 0.5F, (float)gate.y + 0.5F,
                                     (float)board->blocks.at[board_index(board, gate)] + 1.3F / BLOCK_HEIGHT);
    int count = 0;
    for (int i = 0; i < 11 * 11; i++) {
        const Rgba pixel =
            picture.pixels[((int)sign.y + i / 11 - 5) * picture.width + (int)sign.x + i % 11 - 5];
        count += (channel ? pixel.g - pixel.r : pixel.r - pixel.g) > 80;
    }
    picture_free(&picture);
    return count;
}

TEST(a_shut_gates_sign_is_red_and_an_open_ones_green)
{
    Harness *harness = open_board("row 2 3 3 3 3\nrow 1 3 3 3 3\nrow 3 3 3 3 3\n"
                                  "spring 0 0\nwheel 4 0\nshut-gate 1 2\nopen-gate 3 2\ngarden 2 0\n",
                                  "meadow");
    const Cell shut = {1, 2}, open = {3, 2};
    assert_in_range(sign_pixels(harness, shut, 0), 21, 121);
    assert_in_range(sign_pixels(harness, open, 1), 21, 121);
    harness_close(harness);
}

TEST(the_pointer_meets_a_gates_door_only_where_it_is_drawn)
{
    Harness *harness =
        open_board("row 3 3 3 3 3\nrow 2 2 2 2 2\nrow 2 2 2 2 2\nrow 2 2 2 2 2\nrow 3 2 1 2 2\n"
                   "spring 4 4\nwheel 0 0\nshut-gate 2 2\ngarden 4 0\n",
                   "meadow");
    const Cell gate = {2, 2};
    const float top = 2 + GATE_BLOCKS - 0.2F;
    assert_true(cell_equal(pointed_at(harness, 2.5F, 2.5F, top), gate));
    assert_false(cell_equal(pointed_at(harness, 2.5F, 2.1F, top), gate));
    harness_close(harness);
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

TEST(the_first_board_of_a_run_is_drawn_over_several_frames_and_may_be_masked_in_each)
{
    Harness *harness = harness_open("--level notch --effect caustics --size 400x240");
    renderer_free(&harness->app->renderer);
    int frames = 0;
    do {
        app_draw(harness->app);
        assert_int_equal(glGetError(), GL_NO_ERROR);
        frames++;
    } while (harness->app->renderer.is_rough && frames < 100);
    assert_in_range(frames, 3, 12);
    harness_close(harness);
}

TEST(a_board_that_is_all_woods_has_a_size_in_an_upright_picture)
{
    static BoardView view;
    static FlowingWater water;
    for (int width = 1; width <= 6; width++) {
        Board board = {.width = width, .height = 1};
        for (int x = 0; x < width; x++)
            board.materials[board_index(&board, (Cell){x, 0})] = MATERIAL_WOOD;
        board_view_init(&view, &board, &board.blocks, &water);
        assert_in_range((int)board_projection_of(&view, (Size){390, 844}).unit, 30, 100);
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
          T(wells_wheels_and_gates_look_as_approved_in_each_state),
          T(a_shut_gates_sign_is_red_and_an_open_ones_green),
          T(the_pointer_meets_a_gates_door_only_where_it_is_drawn),
          T(a_preview_a_wave_and_other_views_look_as_approved),
          T(a_picture_that_is_patched_as_the_board_changes_is_the_one_drawn_afresh),
          T(the_first_board_of_a_run_is_drawn_over_several_frames_and_may_be_masked_in_each),
          T(a_board_that_is_all_woods_has_a_size_in_an_upright_picture),
          T(a_board_cut_from_a_map_takes_that_maps_setting_and_colours))
