/* What is too small or too faint to count in a picture of a whole view: props, and all that moves. */
#include "base/maths.h"
#include "support/lands.h"
#include "support/pictures.h"
#include "support/reference.h"
#include "support/test.h"

static uint8_t amplified(int before, int after)
{
    return (uint8_t)clamp_int(128 + 3 * (after - before), 0, 255);
}

/* Gray where nothing has changed. It reuses the pixels of `after`. */
static Picture change_between(const Picture *before, Picture after)
{
    for (int i = 0; i < after.width * after.height; i++) {
        const Rgba from = before->pixels[i], to = after.pixels[i];
        after.pixels[i] =
            (Rgba){amplified(from.r, to.r), amplified(from.g, to.g), amplified(from.b, to.b), 255};
    }
    return after;
}

/* A valley that runs east, with a steep reach. */
static float shape_falls(int x, int y)
{
    return 0.1F * (float)(48 - x) + 0.5F * (float)abs(y - 16) + 2 * (float)clamp_int(40 - x, 0, 4);
}

TEST(each_biomes_props_and_water_look_and_move_as_approved)
{
    land_save("falls.tif", land_of(48, 32, shape_falls));
    static const char *const views[][2] = {
        {"bay", "haven --grid 26 --origin 92,82"},  /* palms, thatch, a boat, surf and glints */
        {"gulls", "haven --grid 25 --origin 0,60"}, /* a flock, and the sea's depth in the wall */
        {"vent", "ember --grid 24 --origin 58,54"}, /* smoke */
        {"canyon", "gorge --grid 24"},              /* cacti, and a river */
        {"falls", "falls.tif --rivers --grid 16 --origin 30,8"}, /* white water */
        {"lake", "riverlands --grid 24 --origin 62,78"},         /* huts, both kinds of tree, and boulders */
    };
    for (int i = 0; i < COUNT_OF(views); i++) {
        char name[32];
        Picture before = render("%s --size 640x360 --time 3", views[i][1]);
        snprintf(name, sizeof name, "moving-%s", views[i][0]);
        check_reference(name, change_between(&before, render("%s --size 640x360 --time 3.7", views[i][1])));
        snprintf(name, sizeof name, "close-%s", views[i][0]);
        check_reference(name, before);
    }
    assert_references_matched();
}

TEST(clouds_drift_as_approved_and_nothing_moves_over_data_or_in_a_wide_view)
{
    write_text("green.txt", "# axis: shore\n-100 0 0 255\n0 120 200 90\n100 120 200 90\n");
    Picture clear = render("blank --palette green.txt --grid 80 --size 320x180 --still --time 0");
    check_reference(
        "moving-clouds",
        change_between(&clear,
                       render("blank --palette green.txt --grid 80 --size 320x180 --still --time 8")));
    picture_free(&clear);
    assert_references_matched();

    land_save("numbers.png", land_of(40, 40, shape_ramp));
    static const char *const unmoving[] = {"--palette viridis", "--drape numbers.png", "--grid 120",
                                           "--look classic"};
    for (int i = 0; i < COUNT_OF(unmoving); i++) {
        const Difference moved = compare_and_free(render("blank --size 200x120 %s", unmoving[i]),
                                                  render("blank --size 200x120 --time 8 %s", unmoving[i]), 0);
        expect(moved.largest == 0, "something moves with %s", unmoving[i]);
    }
}

/* Nothing else in this part of the sky moves. */
static int birds_drawn(const char *options)
{
    const char *const view = "haven --grid 24 --origin 0,60 --size 480x270";
    Picture first = render("%s %s --time 3", view, options),
            second = render("%s %s --time 3.7", view, options);
    int pixels = 0;
    for (int y = 0; y < 40; y++)
        for (int x = 150; x < 200; x++)
            pixels += picture_at(&first, x, y).r != picture_at(&second, x, y).r;
    picture_free(&first);
    picture_free(&second);
    return pixels;
}

TEST(birds_fly_only_by_day_and_not_in_a_still_view)
{
    assert_true(birds_drawn("") > 20);
    assert_int_equal(birds_drawn("--hour 0"), 0);
    assert_int_equal(birds_drawn("--still"), 0);
}

TEST(effects_are_told_where_the_sea_the_lakes_the_rivers_and_the_sky_are)
{
    write_text("mask.fs", "/*{}*/ void main() { gl_FragColor = IMG_THIS_PIXEL(waterAndSky); }");
    check_reference("close-mask",
                    render("riverlands --grid 24 --origin 62,78 --size 640x360 --effect ./mask.fs"));
    assert_references_matched();
}

static float shape_slope_with_a_hole(int x, int y)
{
    return hypot(x - 6, y - 5) < 2.5 ? NAN : shape_ramp(x, y);
}

TEST(seams_holes_contours_and_stars_look_as_approved)
{
    land_save("slope.tif", land_of(14, 12, shape_slope_with_a_hole));
    write_text("marked.txt", "0% 40 40 160\n50% 250 250 120 0\n100% red\nnv 255 0 255\n");
    static const char *const views[][2] = {
        {"close-seams", "slope.tif --origin -4,-4 --grid 20"},
        {"close-contours", "slope.tif --fit --contours --palette marked.txt --turn 1"},
        {"close-snow", "alps --grid 20 --palette arctic --hour 12"},
    };
    for (int i = 0; i < COUNT_OF(views); i++)
        check_reference(views[i][0], render("%s --size 640x360", views[i][1]));

    /* A star is a pixel or two wide at a window's size. */
    Picture night = render("blank --grid 4 --hour 0 --size 200x1800");
    night.height = 400;
    check_reference("close-stars", night);
    assert_references_matched();
}

RUN_TESTS(T(effects_are_told_where_the_sea_the_lakes_the_rivers_and_the_sky_are),
          T(each_biomes_props_and_water_look_and_move_as_approved),
          T(clouds_drift_as_approved_and_nothing_moves_over_data_or_in_a_wide_view),
          T(birds_fly_only_by_day_and_not_in_a_still_view),
          T(seams_holes_contours_and_stars_look_as_approved))
