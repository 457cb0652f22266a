/* `render --look photo`, and its films. */
#include "base/maths.h"
#include "film/decoded.h"
#include "studio/caption.h"
#include "support/reference.h"

#define SMALL "--look photo --size 160x120"

static double distance(Picture a, Picture b)
{
    return compare_and_free(a, b, 0).mean;
}

static float shape_tower_in_the_north_east(int x, int y)
{
    return x >= 24 && x < 30 && y >= 2 && y < 8 ? 100 : (float)(x + y) / 100;
}

/* The middle of the pixels that are brighter than `least`, as shares of the picture's sides. Frees it. */
static vec2s bright_spot(Picture picture, int least)
{
    float x = 0, y = 0, count = 0;
    for (int row = 0; row < picture.height; row++) {
        for (int column = 0; column < picture.width; column++) {
            const Rgba pixel = picture_at(&picture, column, row);
            const float weight = pixel.a == 255 && pixel.g > least ? 1 : 0;
            x += weight * (float)column / (float)picture.width;
            y += weight * (float)row / (float)picture.height;
            count += weight;
        }
    }
    picture_free(&picture);
    expect(count > 0, "nothing is bright");
    return (vec2s){{x / count, y / count}};
}

TEST(a_file_is_shown_whole_from_the_bearing_and_tilt_that_are_given)
{
    land_save("tower.tif", land_of(32, 32, shape_tower_in_the_north_east));
    const char *const above = "tower.tif --look photo --size 120x120 --palette gray --no-sky --tilt 90";
    const vec2s north_up = bright_spot(render("%s --bearing 0", above), 170);
    const vec2s east_up = bright_spot(render("%s --bearing 90", above), 170);
    const vec2s west_up = bright_spot(render("%s --bearing -90", above), 170);
    assert_true(north_up.x > 0.65 && north_up.y < 0.35);
    assert_true(east_up.x < 0.35 && east_up.y < 0.35);
    assert_true(west_up.x > 0.65 && west_up.y > 0.65);
    assert_true(distance(render("tower.tif " SMALL), render("tower.tif --fit " SMALL)) == 0);
    assert_true(distance(render("tower.tif " SMALL), render("tower.tif --zoom 4 " SMALL)) > 1);
}

TEST(the_sun_and_the_style_change_the_picture)
{
    Picture plain = render("gorge " SMALL " --sun 200,30");
    const char *const others[] = {"--sun 20,30", "--sun 200,70", "--sun 200,30 --photo-style cream"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        Picture other = render("gorge " SMALL " %s", others[i]);
        expect(picture_difference(&plain, &other, 0).mean > 2, "%s changes nothing", others[i]);
        picture_free(&other);
    }
    picture_free(&plain);
    const Outcome help = must_run("isoterra --help | grep -A1 -e --photo-style");
    for (int style = 0; style < PHOTO_STYLE_COUNT; style++)
        assert_contains(help.out, photo_style_name(style));
}

/* Of the leftmost run of pixels in that row that are at least so opaque. */
static int run_length(const Picture *picture, int y, int least_alpha)
{
    int x = 0, length = 0;
    while (x < picture->width && picture_at(picture, x, y).a < least_alpha)
        x++;
    while (x + length < picture->width && picture_at(picture, x + length, y).a >= least_alpha)
        length++;
    return length;
}

TEST(the_scale_bar_is_true_to_the_land_above_it)
{
    land_save("field.tif", land_of(40, 40, shape_ramp));
    const char *const above =
        "field.tif --look photo --size 400x400 --no-sky --bearing 0 --tilt 90 --sun 0,90";
    Picture picture = render("%s --cell-size 25 --scale-bar", above);
    /* The land is 1 km wide, so the bar is 200 m. */
    assert_near(run_length(&picture, 377, 60), run_length(&picture, 200, 255) / 5.0, 1.5);
    picture_free(&picture);

    const char *const without[] = {"--cell-size 25", "--cell-size 25 --title ' ' --no-scale-bar",
                                   "--title ' '"};
    for (int i = 0; i < COUNT_OF(without); i++) {
        picture = render("%s %s", above, without[i]);
        expect(run_length(&picture, 377, 60) == 0 || run_length(&picture, 377, 60) > 200, "%s has a bar",
               without[i]);
        picture_free(&picture);
    }
}

static Picture lettered(Typesetter *setter, const char *title, double metres_per_pixel, vec2s north,
                        int band_rows)
{
    const Picture picture = {400, 400, allocate((size_t)400 * 400, sizeof(Rgba))};
    for (int i = 0; i < 400 * 400; i++)
        picture.pixels[i].a = 255;
    Caption caption = {0};
    caption_set(&caption, setter, (Size){400, 400}, title, metres_per_pixel);
    for (int top = 0; top < 400; top += band_rows)
        caption_draw(&caption, &(PhotoLegend){.north = north, .dark_floor = true},
                     (Band){picture.pixels + (ptrdiff_t)top * 400, top, band_rows});
    caption_free(&caption);
    return picture;
}

TEST(a_caption_is_centred_fits_and_is_the_same_in_bands)
{
    Typesetter setter = {0};
    Error error;
    assert_ok(typesetter_init(&setter, &error));
    const vec2s up = {{0, -1}};
    const char *const titles[] = {
        "HOH", "富士山 Þórsmörk",
        "A title that runs on for far too long to fit under the land at its usual size"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        Picture picture = lettered(&setter, titles[i], 0, up, 400);
        int left = 400, right = 0;
        for (int at = 0; at < 400 * 400; at++) {
            left = picture.pixels[at].r ? min_int(left, at % 400) : left;
            right = picture.pixels[at].r ? max_int(right, at % 400) : right;
        }
        expect(left >= 10 && left < 190 && abs(left + right - 400) < 5, "%s runs from %d to %d", titles[i],
               left, right);
        picture_free(&picture);
    }
    assert_true(distance(lettered(&setter, "Fuji", 9, up, 400), lettered(&setter, "Fuji", 9, up, 5)) == 0);
    assert_true(distance(lettered(&setter, "Fuji", 9, up, 400),
                         lettered(&setter, "Fuji", 9, (vec2s){{0, 1}}, 400)) > 0);
    /* The same line, whichever way it is taken to run. */
    assert_true(distance(lettered(&setter, "Mount הר חרמון", 0, up, 400),
                         lettered(&setter, "הר חרמון Mount", 0, up, 400)) == 0);
    typesetter_free(&setter);
}

TEST(a_title_is_set_under_the_land_in_ink_that_shows)
{
    const char *const framing = "haven --look photo --size 240x180 --no-scale-bar";
    for (int style = 0; style < 2; style++) {
        const Difference ink = compare_and_free(
            render("%s --photo-style %s --title ' '", framing, photo_style_name(style)),
            render("%s --photo-style %s --title Haven", framing, photo_style_name(style)), 0);
        assert_true(ink.largest > 100 && ink.beyond < 0.01);
    }
}

/* The foot of a tall picture, where the lettering is large enough to count. */
TEST(the_scale_bars_label_and_the_compass_look_as_approved)
{
    static const char *const captions[][2] = {
        {"caption-metres", "--cell-size 25 --bearing 60 --title Field"},
        {"caption-kilometres", "--cell-size 2000 --bearing 200 --tilt 90 --photo-style cream --scale-bar"}};
    land_save("field.tif", land_of(8, 8, shape_ramp));
    for (int i = 0; i < COUNT_OF(captions); i++) {
        Picture picture = render("field.tif --look photo --size 1000x1000 %s", captions[i][1]);
        picture.height = 180;
        memmove(picture.pixels, picture.pixels + (ptrdiff_t)820 * 1000, sizeof(Rgba) * 180 * 1000);
        check_reference(captions[i][0], picture);
    }
    assert_references_matched();
}

TEST(a_picture_written_in_bands_is_the_one_that_effects_get_whole)
{
    const char *const strip = "haven --look photo --size 16400x270 --title Haven";
    Picture banded = render("%s", strip), inverted = render("%s --effect invert", strip);
    for (int i = 0; i < inverted.width * inverted.height; i++) {
        const Rgba pixel = inverted.pixels[i];
        inverted.pixels[i] = (Rgba){(uint8_t)~pixel.r, (uint8_t)~pixel.g, (uint8_t)~pixel.b, 255};
    }
    assert_in_range(compare_and_free(banded, inverted, 0).largest, 0, 1);
}

TEST(effects_run_on_through_a_still_and_at_a_films_own_pace)
{
    land_save("field.tif", land_of(8, 8, shape_ramp));
    const char *const sliding = "field.tif --size 64x48 --effect scroll:scale=1,1,speed=1,0";
    assert_true(distance(render("%s --look photo --frames 16", sliding),
                         render("%s --look photo --time 0.25", sliding)) < 0.1);

    /* After half a second, the camera has gone half-way round. */
    must_run("isoterra render %s --film orbit --frames 20 --sun 100,30 -o orbit.gif", sliding);
    const Decoded film = decode("orbit.gif");
    const Picture middle = decoded_frame(&film, 10);
    Picture wanted = render("%s --look photo --sun 100,30 --bearing 135 --time 0.5", sliding);
    assert_near(picture_difference(&middle, &wanted, 0).mean, 0, 4);
    picture_free(&wanted);
    free(film.pixels);
}

TEST(films_loop_with_no_seam)
{
    must_run("isoterra render gorge --film orbit --frames 12 --size 96x72 -o orbit.gif");
    Decoded film = decode("orbit.gif");
    assert_int_equal(film.frames, 12);
    assert_int_equal(film.milliseconds, 600);
    const double step = decoded_change(&film, 0, 1), seam = decoded_change(&film, -1, 0);
    expect(step > 2 && seam > step / 2 && seam < step * 1.5, "a step is %g, and the seam %g", step, seam);
    assert_true(decoded_change(&film, 0, 6) > 1.2 * step);
    free(film.pixels);

    must_run("isoterra render gorge --film sunrise --frames 60 --size 48x36 --no-sky -o sunrise.webp");
    film = decode("sunrise.webp");
    assert_true(decoded_change(&film, -1, 0) < decoded_change(&film, 0, film.frames / 2) / 3);
    assert_int_equal(film.pixels[0].a, 0);
    free(film.pixels);
}

TEST(what_cannot_be_done_is_refused_before_anything_is_written)
{
    static const struct {
        const char *arguments, *message;
    } refusals[] = {
        {"--tilt 45 -o no.png", "--tilt is only for --look photo"},
        {"--look classic --film orbit -o no.gif", "--film is only for --look photo"},
        {"--look photo --tilt 91 -o no.png", "from 10 to 90"},
        {"--look photo --sun 90 -o no.png", "as in 315,30"},
        {"--look photo --photo-style sepia -o no.png", "expected slate, "},
        {"--look photo --title $(printf %0256d 0) -o no.png", "at most 255 bytes"},
        {"--look photo -o no.gif", "add --film orbit"},
        {"--look photo -o no.jpg", "written as PNG"},
        {"--look photo --level notch -o no.png", "--look does not apply"},
        {"--film orbit -o no.png", ".gif, .mp4 or .webp"},
        {"--film orbit --no-sky -o no.gif", "GIF films cannot be transparent"},
        {"--film sunrise --hour 9 -o no.gif", "moves the sun itself"},
        {"--look photo --scale-bar -o no.png", "give --cell-size"},
        {"--look photo --effect twinkle -o no.png", "water or sky"},
    };
    land_save("bare.tif", land_of(8, 8, shape_ramp));
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        const Outcome outcome = run("isoterra render bare.tif %s", refusals[i].arguments);
        assert_int_not_equal(outcome.status, 0);
        assert_contains(outcome.err, refusals[i].message);
    }
    assert_string_equal(must_run("find . -name 'no.*'").out, "");
    must_run("isoterra convert bare.tif -o bare.png");
    assert_int_equal(run("isoterra render bare.png --look photo -o bare.png").status, 1);
}

RUN_TESTS(T(a_file_is_shown_whole_from_the_bearing_and_tilt_that_are_given),
          T(the_sun_and_the_style_change_the_picture), T(the_scale_bar_is_true_to_the_land_above_it),
          T(a_caption_is_centred_fits_and_is_the_same_in_bands),
          T(a_title_is_set_under_the_land_in_ink_that_shows),
          T(a_picture_written_in_bands_is_the_one_that_effects_get_whole), T(films_loop_with_no_seam),
          T(effects_run_on_through_a_still_and_at_a_films_own_pace),
          T(the_scale_bars_label_and_the_compass_look_as_approved),
          T(what_cannot_be_done_is_refused_before_anything_is_written))
