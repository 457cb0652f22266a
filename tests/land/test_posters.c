#include "app/offscreen.h"
#include "cli/options.h"
#include "support/lands.h"
#include "support/pictures.h"

enum { SIDE = 1100, WIDTH = 3100, HEIGHT = 1920 };

/* Merging two columns would turn these white ridges and black furrows into gray. */
static float shape_furrows(int x, int y)
{
    return (float)(x % 2) * 200 + (float)y / SIDE;
}

TEST(a_poster_shows_every_cell_of_a_map_that_has_more_than_the_window_draws)
{
    land_save("furrows.tif", land_of(2 * SIDE - 40, 40, shape_furrows));
    Picture poster =
        render("furrows.tif --fit --palette gray --relief 0.05 --no-sky --size %dx%d", WIDTH, HEIGHT);
    int white = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        white += poster.pixels[i].g > 240;
    expect(white > 40 * SIDE, "only %d pixels show the ridges", white);
    picture_free(&poster);
}

/* A strip across the middle, where patches meet, and where it leaves most of them out. */
static Picture draw_strip(Offscreen *offscreen, bool in_patches)
{
    enum { ROWS = 200 };
    Error error;
    Frame frame = offscreen_frame(offscreen, (Size){WIDTH, HEIGHT});
    frame.level = 0;
    frame.interactive = !in_patches;
    assert_ok(target_ensure(&offscreen->target, WIDTH, ROWS, GL_RGBA8, &error));
    assert_ok(renderer_draw_part(offscreen->renderer, &frame, &offscreen->target, 0, HEIGHT / 2, &error));
    const Picture strip = {WIDTH, ROWS, allocate((size_t)WIDTH * ROWS, sizeof(Rgba))};
    target_read(&offscreen->target, strip.pixels);
    return strip;
}

TEST(patches_join_into_the_picture_that_is_drawn_at_once)
{
    char words[] = "sierra\n--resize=1100x1100\n--fit\n--turn=1\n--hour=7";
    Options options;
    Offscreen offscreen = {0};
    Error error;
    assert_ok(options_parse_lines(&options, words, &error));
    assert_ok(offscreen_open(&offscreen, &options.settings, &error));
    const Picture whole = draw_strip(&offscreen, false);
    const Difference off = compare_and_free(whole, draw_strip(&offscreen, true), 2);
    expect(off.beyond < 1e-4, "%g of the pixels differ, by up to %d", off.beyond, off.largest);
    offscreen_close(&offscreen);
    options_free(&options);
}

RUN_TESTS(T(a_poster_shows_every_cell_of_a_map_that_has_more_than_the_window_draws),
          T(patches_join_into_the_picture_that_is_drawn_at_once))
