#include "support/harness.h"
#include "support/reference.h"
#include "ui/canvas.h"

static bool look_alike(Typesetter *setter, const char *first, const char *second)
{
    SDL_Surface *a = typesetter_set(setter, first, 24, 0), *b = typesetter_set(setter, second, 24, 0);
    const bool alike =
        a->w == b->w && a->h == b->h && memcmp(a->pixels, b->pixels, (size_t)a->pitch * (size_t)a->h) == 0;
    SDL_FreeSurface(a);
    SDL_FreeSurface(b);
    return alike;
}

/* One box looks like another. */
TEST(letters_that_the_font_lacks_are_told_apart)
{
    Typesetter setter = {0};
    Error error;
    assert_ok(typesetter_init(&setter, &error));
    assert_true(look_alike(&setter, "富士.png", "富士.png"));
    assert_false(look_alike(&setter, "富士.png", "阿蘇.png"));
    assert_false(look_alike(&setter, "やま", "かわ"));
    assert_false(look_alike(&setter, "富士.png", "富士.jpg"));
    assert_false(look_alike(&setter, "か\xe3\x82\x99", "か"));
    assert_false(look_alike(&setter, "山\xff\xe5\xb1", "山"));
    typesetter_free(&setter);
}

TEST(text_with_no_spaces_wraps)
{
    Typesetter setter = {0};
    Error error;
    assert_ok(typesetter_init(&setter, &error));
    SDL_Surface *set = typesetter_set(&setter, "北海道大雪山国立公園の標高.tif is cut off\nhere", 20, 110);
    assert_in_range(set->w, 90, 110);
    assert_in_range(set->h / TTF_FontLineSkip(setter.font), 4, 6);
    SDL_FreeSurface(set);
    typesetter_free(&setter);
}

TEST(a_japanese_name_looks_as_approved)
{
    assert_int_equal(run("isoterra convert noise:1 --map-size 64x64 -o 富士山のマップ.png").status, 0);
    Harness *harness = harness_open("富士山のマップ.png --still --size 800x480");
    harness_drop(harness, "阿蘇 2024 標高.tif");
    harness_wait(harness, 2);
    check_reference("japanese-name", harness_picture(harness));
    harness_close(harness);
    assert_references_matched();
}

RUN_TESTS(T(letters_that_the_font_lacks_are_told_apart), T(text_with_no_spaces_wraps),
          T(a_japanese_name_looks_as_approved))
