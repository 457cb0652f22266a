/* Files that are dropped together, and what is said of them. */
#include "support/harness.h"

#define DROP(harness, ...)                                                                                   \
    (harness_drop_together(harness, (const char *[]){__VA_ARGS__, NULL}), harness_wait(harness, 40))

static void make_green_picture(const char *path)
{
    Error error;
    Picture picture = {2, 1, (Rgba[]){{0, 255, 0, 255}, {0, 255, 0, 255}}};
    assert_ok(
        picture_write_png(path, FILE_REPLACE, picture.width, picture.height, picture_row, &picture, &error));
}

static void assert_green_over_alps(Harness *harness)
{
    Picture picture = harness_picture(harness);
    const Rgba middle = picture_at(&picture, 320, 200);
    picture_free(&picture);
    assert_true(middle.r == 0 && middle.g == 255 && middle.b == 0);
    assert_string_equal(harness_map_name(harness), "alps");
    assert_false(harness->game->notice.is_error);
}

TEST(an_effect_keeps_the_files_that_came_with_it)
{
    make_green_picture("green.png");
    write_text("imports.fs",
               "/*{\"IMPORTED\": {\"paper\": {\"PATH\": \"green.png\"}}}*/\n#include \"half.glsl\"\n"
               "void main() { gl_FragColor = IMG_NORM_PIXEL(paper, vec2(HALF)); }\n");
    write_text("half.glsl", "#define HALF 0.5\n");
    write_text("imports.vs", "void main() { isf_vertShaderInit(); }\n");
    write_text("takes.fs", "/*{\"INPUTS\": [{\"NAME\": \"inputImage\", \"TYPE\": \"image\"}, {\"NAME\": "
                           "\"paper\", \"TYPE\": \"image\"}]}*/\n"
                           "void main() { gl_FragColor = IMG_NORM_PIXEL(paper, vec2(0.5)); }\n");
    Harness *harness = harness_open("alps");
    DROP(harness, "green.png", "half.glsl", "imports.vs", "imports.fs");
    assert_green_over_alps(harness);
    assert_string_equal(harness->game->notice.text, "imports on: save the file to see your changes");
    harness_close(harness);

    harness = harness_open_page("alps", (PageVisit){.address = "https://host/"});
    DROP(harness, "green.png", "takes.fs");
    assert_green_over_alps(harness);
    assert_string_equal(harness->game->notice.text, "takes on: open it again to see your changes");

    write_text("lone.vs", "void main() { isf_vertShaderInit(); }\n");
    DROP(harness, "lone.vs");
    assert_true(harness_shows(harness, "lone.vs is half of an effect: open it together with lone.fs"));
    harness_close(harness);
}

TEST(an_effect_that_does_not_compile_is_not_said_to_be_on)
{
    write_text("broken.fs", "/*{}*/\nvoid main() { gl_FragColor = nonsense; }\n");
    Harness *harness = harness_open("alps");
    DROP(harness, "broken.fs");
    assert_true(harness_shows(harness, "broken.fs:2"));
    assert_false(harness_shows(harness, "broken on"));
    harness_close(harness);
}

TEST(maps_dropped_on_the_gallery_show_and_are_all_listed)
{
    assert_int_equal(
        run("for n in 1 2 3; do isoterra convert noise:$n --map-size 32x32 -o m$n.png; done").status, 0);
    write_text("README.md", "Three maps.");
    Harness *harness = harness_open("alps --size 1000x700");
    harness_press(harness, SDLK_F3, 0);
    DROP(harness, "README.md", "m1.png", "m2.png", "m3.png");
    assert_int_equal(harness->game->open_screen_count, 0);
    assert_string_equal(harness_map_name(harness), "m1.png");
    assert_true(harness_shows(harness, "3 maps"));
    harness_close(harness);

    harness = harness_open("alps --size 1000x700");
    harness_press(harness, SDLK_F3, 0);
    assert_true(harness_shows(harness, "\nm1.png\nm2.png\nm3.png\n") && !harness_shows(harness, "README"));
    harness_close(harness);
}

RUN_TESTS(T(an_effect_keeps_the_files_that_came_with_it),
          T(an_effect_that_does_not_compile_is_not_said_to_be_on),
          T(maps_dropped_on_the_gallery_show_and_are_all_listed))
