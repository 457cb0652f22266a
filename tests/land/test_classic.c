#include "base/random.h"
#include "support/lands.h"
#include "support/pictures.h"

#define COLOUR_MAP "\"$SOURCE/tests/land/classic/colour.png\" --look classic"

TEST(frames_match_those_that_phaser_drew)
{
    static const char *const frames[][2] = {
        {"colour_at_0_0", "colour.png"},
        {"colour_at_170_130", "colour.png --origin 170,130"},
        {"gray_at_-7_-3", "gray.png --origin -7,-3"},
        {"colour_odd_size", "colour.png --grid 11 --zoom 1.7 --size 241x171 --origin 30,40"},
        {"colour_small_boxes", "colour.png --grid 64 --zoom 0.25 --size 200x120 --origin 90,10"},
    };
    for (int i = 0; i < COUNT_OF(frames); i++) {
        char reference[PATH_SIZE];
        snprintf(reference, sizeof reference, "%s/tests/land/classic/%s.png", getenv("SOURCE"), frames[i][0]);
        const Picture ours = render("\"$SOURCE\"/tests/land/classic/%s --look classic", frames[i][1]);
        const Difference difference = compare_and_free(ours, picture_of(reference), 6);
        expect(difference.beyond <= 0.01 && difference.mean < 1, "%s: %g beyond, mean %g", reference,
               difference.beyond, difference.mean);
    }
}

static float shape_dark(int x, int y)
{
    (void)x, (void)y;
    return 25;
}

TEST(one_box_has_its_place_and_its_three_shades)
{
    Heightmap map = land_of(1, 1, shape_dark);
    map.type = SAMPLES_U8;
    land_save("dark.png", map);
    /* The foot is at (200, 150 + 2 * 30), and the box 2 * 11.8 tall. */
    Picture picture = render("dark.png --look classic --grid 1 --zoom 2 --size 400x300");
    assert_int_equal(picture_at(&picture, 200, 186).g, 25);
    assert_in_range(picture_at(&picture, 190, 208).g, 51, 52);
    assert_in_range(picture_at(&picture, 210, 208).g, 89, 90);
    assert_int_equal(picture_at(&picture, 200, 173).g + picture_at(&picture, 200, 223).g +
                         picture_at(&picture, 175, 200).g,
                     0);
    picture_free(&picture);
}

TEST(grayscale_is_within_a_level_of_its_formula)
{
    for (int look = 0; look < 2; look++) {
        const char *view = look ? COLOUR_MAP : "islands --size 400x300";
        Picture wanted = render("%s", view);
        for (Rgba *pixel = wanted.pixels; pixel < wanted.pixels + (ptrdiff_t)wanted.width * wanted.height;
             pixel++) {
            const double luma = 0.299 * pixel->r + 0.587 * pixel->g + 0.114 * pixel->b;
            *pixel = (Rgba){(uint8_t)lround((pixel->r + luma) / 2), (uint8_t)lround((pixel->g + luma) / 2),
                            (uint8_t)lround((pixel->b + luma) / 2), 255};
        }
        assert_in_range(
            compare_and_free(render("%s --effect grayscale:intensity=0.5", view), wanted, 0).largest, 0, 1);
    }
}

TEST(effects_fused_into_the_boxes_match_separate_passes)
{
    static const char *const stacks[] = {
        "--effect grayscale", "--effect grayscale:intensity=0.5",
        "--effect invert --effect sepia --effect flash --effect grayscale:intensity=0.3",
        "--effect invert --effect vignette --effect sepia"};
    for (int i = 0; i < COUNT_OF(stacks); i++) {
        const Picture fused = render(COLOUR_MAP " --zoom 0.5 %s", stacks[i]);
        const int largest =
            compare_and_free(fused, render(COLOUR_MAP " --zoom 0.5 --separate-passes %s", stacks[i]), 0)
                .largest;
        expect(largest <= 1, "%s differs by %d", stacks[i], largest);
    }
}

/* Colours whose luma lies exactly half-way between two levels. */
static const Rgba *row_of_ties(void *source, int y, Error *error)
{
    (void)error;
    Rgba *row = source;
    Random random = {(uint64_t)y};
    for (int x = 0; x < DEFAULT_GRID;) {
        const uint64_t bits = random_next(&random);
        row[x] = (Rgba){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16), 255};
        x += (299 * row[x].r + 587 * row[x].g + 114 * row[x].b) % 1000 == 500;
    }
    return row;
}

TEST(full_grayscale_leaves_no_trace_of_colour_even_on_rounding_ties)
{
    Rgba row[DEFAULT_GRID];
    Error error;
    assert_ok(
        picture_write_png("ties.png", FILE_REPLACE, DEFAULT_GRID, DEFAULT_GRID, row_of_ties, row, &error));
    static const char *const ways[] = {"", "--separate-passes", "--effect invert", "--effect scroll"};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Picture picture = render("ties.png --look classic %s --effect grayscale", ways[i]);
        assert_near(picture_gray_share(&picture), 1, 0);
        picture_free(&picture);
    }
}

RUN_TESTS(T(full_grayscale_leaves_no_trace_of_colour_even_on_rounding_ties),
          T(frames_match_those_that_phaser_drew), T(one_box_has_its_place_and_its_three_shades),
          T(grayscale_is_within_a_level_of_its_formula),
          T(effects_fused_into_the_boxes_match_separate_passes))
