/* The picture in Photo follows every choice. */
#include "film/decoded.h"
#include "studio/studio.h"
#include "support/lands.h"
#include "support/pictures.h"
#include "support/script.h"

static Picture shown_after(Harness *harness, const char *input)
{
    script_input(harness, input);
    script_input(harness, "settle");
    const Picture *shown = &studio_of(harness->game)->shown;
    const size_t count = (size_t)shown->width * (size_t)shown->height;
    const Picture copy = {shown->width, shown->height, allocate(count, sizeof(Rgba))};
    memcpy(copy.pixels, shown->pixels, count * sizeof(Rgba));
    return copy;
}

TEST(each_choice_takes_a_new_picture)
{
    static const char *const inputs[] = {
        "Ctrl+Up",
        "Ctrl+Left",
        "Shift+Up",
        "Shift+Left",
        "Space",
        "T",
        "P",
        "R",
        "W W W",
        "+",
        "Right",
        "F",
        "@photo-scale-bar",
        "@photo-title type:A",
        "type:B Enter",
        "@photo-scale-bar",
        "@photo-motion:1",
        "@photo-motion:2",
        "@photo-shape:1",
        "H",
    };
    land_save("hills.tif", land_of(16, 16, shape_hills));
    Harness *harness =
        harness_open_afresh("hills.tif --cell-size 50 --fit --look photo --sun 100,30 --size 400x240");
    Picture before = shown_after(harness, "");
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        const Picture after = shown_after(harness, inputs[i]);
        expect(after.width != before.width || picture_difference(&before, &after, 0).largest > 4,
               "\"%s\" left the picture as it was", inputs[i]);
        picture_free(&before);
        before = after;
    }
    picture_free(&before);
    harness_close(harness);
}

TEST(the_window_shows_the_latest_picture_in_its_place)
{
    land_save("hills.tif", land_of(16, 16, shape_hills));
    Harness *harness = harness_open_afresh("hills.tif --fit --look photo --size 400x240");
    static const char *const inputs[] = {"", "Space", "@photo-shape:2 point:+2,2", "H wait:400"};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        const Picture shown = shown_after(harness, inputs[i]);
        Picture window = harness_picture(harness);
        const Rect place = studio_of(harness->game)->place;
        const Picture part = {shown.width, shown.height,
                              allocate((size_t)shown.width * (size_t)shown.height, sizeof(Rgba))};
        for (int at = 0; at < part.width * part.height; at++)
            part.pixels[at] =
                picture_at(&window, (int)place.x + at % part.width, (int)place.y + at / part.width);
        picture_free(&window);
        assert_in_range(compare_and_free(shown, part, 0).largest, 0, 2);
    }
    harness_close(harness);
}

TEST(a_sunrise_is_shown_once_the_sun_is_up)
{
    land_save("hills.tif", land_of(8, 8, shape_hills));
    Harness *harness = harness_open_afresh("hills.tif --fit --look photo --size 400x240");
    Picture shown = shown_after(harness, "@photo-shape:2 @photo-motion:2");
    harness_close(harness);
    must_run("isoterra render hills.tif --film sunrise --frames 20 --size %dx%d -o day.gif", shown.width,
             shown.height);
    const Decoded film = decode("day.gif");
    const Picture early = decoded_frame(&film, 3);
    assert_near(picture_difference(&shown, &early, 0).mean, 0, 2);
    free(film.pixels);
    picture_free(&shown);
}

RUN_TESTS(T(a_sunrise_is_shown_once_the_sun_is_up), T(each_choice_takes_a_new_picture),
          T(the_window_shows_the_latest_picture_in_its_place))
