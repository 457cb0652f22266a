#include "support/harness.h"

enum { SIDE = 40 };

/* A dark green plain, with one bright red column in the map's corner, where it wraps. */
static const Rgba *column_row(void *source, int y, Error *error)
{
    (void)error;
    Rgba *row = source;
    for (int x = 0; x < SIDE; x++)
        row[x] = x == 0 && y == 0 ? (Rgba){255, 0, 0, 255} : (Rgba){0, 120, 0, 255};
    return row;
}

static void write_column_map(void)
{
    Rgba row[SIDE];
    Error error;
    assert_ok(picture_write_png("column.png", FILE_REPLACE, SIDE, SIDE, column_row, row, &error));
}

static bool is_red(Rgba pixel)
{
    return pixel.r > 2 * pixel.g && pixel.r > 2 * pixel.b;
}

/* Pixels on the column's outline are a blend, and may go either way. */
static bool is_uniform_around(const Picture *picture, int x, int y)
{
    for (int i = 0; i < 9; i++)
        if (is_red(picture_at(picture, x + i % 3 - 1, y + i / 3 - 1)) != is_red(picture_at(picture, x, y)))
            return false;
    return true;
}

static void assert_picks_match_the_picture(Harness *harness, const char *view)
{
    Picture picture = harness_picture(harness);
    int red = 0;
    for (int y = 1; y < picture.height - 1; y += 2) {
        for (int x = picture.width / 2 - 70; x < picture.width / 2 + 70; x += 2) {
            if (!is_uniform_around(&picture, x, y))
                continue;
            Cell cell;
            const bool picked = grid_pick(land_grid(&harness->app->renderer),
                                          (vec2s){{(float)x + 0.5F, (float)y + 0.5F}}, &cell);
            const bool on_column = picked && cell.x % SIDE == 0 && cell.y % SIDE == 0;
            expect(on_column == is_red(picture_at(&picture, x, y)), "%s, turn %d: wrong at %d, %d", view,
                   harness->game->view.camera.turn, x, y);
            red += on_column;
        }
    }
    expect(red > 10, "%s: the column is not in the picture", view);
    picture_free(&picture);
}

TEST(the_top_and_sides_of_a_column_pick_it_at_each_zoom_and_turn)
{
    static const char *const views[] = {"--origin -26,-26", "--zoom 2.3 --origin 29,28",
                                        "--zoom 6 --origin 36,-4", "--look classic --grid 15 --origin 33,33",
                                        "--look classic --grid 5 --zoom 0.6 --origin -2,-2"};
    write_column_map();
    for (int i = 0; i < COUNT_OF(views); i++) {
        char arguments[128];
        snprintf(arguments, sizeof arguments, "column.png --no-hud --relief 2 --size 800x500 %s", views[i]);
        Harness *harness = harness_open(arguments);
        for (int turn = 0; turn < 4; turn++) {
            assert_picks_match_the_picture(harness, views[i]);
            harness_press(harness, 'e', 0);
            harness_wait(harness, 90);
        }
        harness_close(harness);
    }
}

TEST(a_dense_display_is_filled_and_the_pointer_finds_the_same_cell)
{
    write_column_map();
    Harness *harness = harness_open("column.png --zoom 4 --origin 34,34");
    static const float densities[] = {1, 1.5F, 2};
    for (int i = 0; i < COUNT_OF(densities); i++) {
        harness_resize(harness, 1280, 720, densities[i]);
        Picture picture = harness_picture(harness);
        const vec2s top =
            grid_cell_point(land_grid(&harness->app->renderer), &harness->game->view, (Cell){SIDE, SIDE});
        assert_true(is_red(picture_at(&picture, (int)top.x, (int)top.y)));
        assert_near(top.x / densities[i], 640, 1);
        assert_true(picture_at(&picture, picture.width - 1, 0).b > 100 &&
                    picture_at(&picture, picture.width - 1, picture.height - 1).b > 100);
        picture_free(&picture);

        /* Text is set at the drawable's size, never stretched to it. */
        const Label *title = harness->app->renderer.canvas.labels.items;
        const Label *end = title + harness->app->renderer.canvas.labels.count;
        while (strcmp(title->text, "column.png") != 0 || title->size != (int)(18 * densities[i]))
            expect(++title < end, "the title was not set at its size");
        harness_move(harness, (int)(top.x / densities[i]), (int)(top.y / densities[i]));
        assert_true(harness->game->pointing && cell_equal(harness->game->pointer, (Cell){SIDE, SIDE}));
        app_handle_input(harness->app,
                         &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}});
    }
    harness_close(harness);
}

/* Its stem runs from north to south on the west, and its two arms point east. */
static float shape_letter_f(int x, int y)
{
    const bool stem = x >= 8 && x < 12 && y >= 6 && y < 34;
    const bool arm = x >= 8 && ((y >= 6 && y < 10 && x < 32) || (y >= 18 && y < 22 && x < 24));
    return stem || arm ? 200 : 0;
}

static bool is_raised(const Picture *picture, vec2s point)
{
    return picture_at(picture, (int)point.x, (int)point.y).g > 150;
}

TEST(a_raised_letter_f_is_never_mirrored)
{
    land_save("f.png", land_of(SIDE, SIDE, shape_letter_f));
    for (int look = 0; look < 2; look++) {
        Harness *harness = harness_open(look ? "f.png --fit --no-hud --size 1280x720 --look classic"
                                             : "f.png --fit --no-hud --size 1280x720 --palette gray");
        for (int turn = 0; turn < 4; turn++) {
            Picture picture = harness_picture(harness);
            const Grid *grid = land_grid(&harness->app->renderer);
            const vec2s corner = grid_cell_point(grid, &harness->game->view, (Cell){9, 7});
            const vec2s arm = grid_cell_point(grid, &harness->game->view, (Cell){30, 7});
            const vec2s foot = grid_cell_point(grid, &harness->game->view, (Cell){9, 32});
            assert_true(is_raised(&picture, corner) && is_raised(&picture, arm) && is_raised(&picture, foot));
            /* As in print, the stem lies clockwise from the arm; and each turn takes the arm on clockwise. */
            assert_true((arm.x - corner.x) * (foot.y - corner.y) - (arm.y - corner.y) * (foot.x - corner.x) >
                        0);
            assert_true((arm.x > corner.x) == (turn == 0 || turn == 3) && (arm.y > corner.y) == (turn < 2));
            picture_free(&picture);
            harness_press(harness, 'e', 0);
            harness_wait(harness, 90);
        }
        harness_close(harness);
    }
}

RUN_TESTS(T(the_top_and_sides_of_a_column_pick_it_at_each_zoom_and_turn),
          T(a_dense_display_is_filled_and_the_pointer_finds_the_same_cell),
          T(a_raised_letter_f_is_never_mirrored))
