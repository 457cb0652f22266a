/* Fewer pixels while the camera moves on a slow machine. The frames' times are made up, never measured. */
#include "effects/stack_text.h"
#include "support/harness.h"

/* A machine's seconds for a frame at full size, and for one with fewer pixels. */
typedef struct {
    double full, reduced;
} Machine;

static const Machine FAST = {0.004, 0.003}, SLOW = {0.03, 0.018}, VERY_SLOW = {0.06, 0.03},
                     BOUND_BY_BOXES = {0.06, 0.058};
static const Size FULL_HD = {1920, 1080};

typedef struct {
    Resolution resolution;
    Pace pace;
    uint64_t camera, workload;
    double last_seconds;
    int changes, timings;
} Window;

static void run_frames(Window *window, Machine machine, Size size, int frames, bool moving)
{
    Resolution *resolution = &window->resolution;
    for (int frame = 0; frame < frames; frame++) {
        const int ticks = pace_ticks(&window->pace, fmax(window->last_seconds, 1.0 / TICKS_PER_SECOND));
        window->camera += moving;
        window->changes += resolution_update(resolution, window->camera, window->workload + 1, ticks);
        window->last_seconds = resolution->divisor ? machine.reduced : machine.full;
        if (resolution_wants_timing(resolution)) {
            window->timings++;
            resolution_learn(resolution, size, window->last_seconds);
        }
    }
}

TEST(a_fast_machine_is_never_timed_and_a_hiccup_changes_nothing)
{
    Window window = {0};
    run_frames(&window, FAST, FULL_HD, 300, true);
    assert_int_equal(window.timings, 0);
    for (int hiccup = 0; hiccup < 20; hiccup++) {
        run_frames(&window, VERY_SLOW, FULL_HD, 3, true);
        run_frames(&window, FAST, FULL_HD, 2, true);
    }
    assert_int_equal(window.changes, 0);
}

TEST(a_display_of_thirty_frames_a_second_is_no_slow_machine)
{
    Window window = {0};
    for (int frame = 0; frame < 100; frame++) {
        window.last_seconds = 1.0 / 30;
        run_frames(&window, FAST, FULL_HD, 1, true);
    }
    assert_int_equal(window.changes, 0);
}

TEST(a_movement_coarsens_once_and_sharpens_once)
{
    const struct {
        Machine machine;
        Size size;
        int divisor;
    } cases[] = {
        {SLOW, FULL_HD, 2}, {VERY_SLOW, FULL_HD, 3}, {VERY_SLOW, {1280, 720}, 2}, {VERY_SLOW, {800, 600}, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Window window = {0};
        run_frames(&window, cases[i].machine, cases[i].size, 10, true);
        /* Neither a short pause nor a change of speed is a reason to change again. */
        for (int round = 0; round < 10; round++) {
            run_frames(&window, cases[i].machine, cases[i].size, 2, false);
            run_frames(&window, round % 2 ? FAST : VERY_SLOW, cases[i].size, 10, true);
            assert_int_equal(window.resolution.divisor, cases[i].divisor);
        }
        run_frames(&window, cases[i].machine, cases[i].size, 100, false);
        assert_int_equal(window.resolution.divisor, 0);
        assert_int_equal(window.changes, cases[i].divisor ? 2 : 0);
    }
}

TEST(slow_frames_at_rest_and_short_nudges_stay_sharp)
{
    Window window = {0};
    for (int nudge = 0; nudge < 10; nudge++) {
        run_frames(&window, VERY_SLOW, FULL_HD, 2, true);
        run_frames(&window, VERY_SLOW, FULL_HD, 20, false);
    }
    assert_int_equal(window.changes, 0);
}

TEST(fewer_pixels_that_do_not_help_are_tried_once_for_that_view)
{
    Window window = {0};
    for (int movement = 0; movement < 5; movement++) {
        run_frames(&window, BOUND_BY_BOXES, FULL_HD, 30, true);
        assert_int_equal(window.resolution.divisor, 0);
        run_frames(&window, BOUND_BY_BOXES, FULL_HD, 30, false);
    }
    assert_int_equal(window.changes, 2);
    window.workload++;
    run_frames(&window, VERY_SLOW, FULL_HD, 30, true);
    assert_int_equal(window.resolution.divisor, 3);
}

/* The whole app. */

/* Holds an arrow down, on a machine so slow that the window drops pixels. */
static void scroll_slowly(Harness *harness)
{
    Resolution *resolution = &harness->app->resolution;
    harness_key_event(harness, SDL_SCANCODE_DOWN, SDLK_DOWN, 0, true);
    for (int frame = 0; frame < 10; frame++) {
        app_update(harness->app, 3);
        if (resolution_wants_timing(resolution))
            resolution_learn(resolution, app_size(harness->app),
                             resolution->divisor ? VERY_SLOW.reduced : VERY_SLOW.full);
    }
    assert_int_equal(resolution->divisor, 2);
}

/* The same moment, as a fast machine would draw it. */
static Picture sharp_picture(Harness *harness)
{
    const Resolution kept = harness->app->resolution;
    harness->app->resolution.divisor = 0;
    const Picture picture = harness_picture(harness);
    harness->app->resolution = kept;
    return picture;
}

/* Of the 2x2 squares around a point, the share that are of one colour. */
static double plain_squares(const Picture *picture, Cell centre, int reach)
{
    int plain = 0, all = 0;
    for (int y = (centre.y - reach) & ~1; y < centre.y + reach; y += 2) {
        for (int x = (centre.x - reach) & ~1; x < centre.x + reach; x += 2, all++) {
            const Rgba first = picture_at(picture, x, y), last = picture_at(picture, x + 1, y + 1);
            plain += first.r == last.r && first.g == last.g && first.b == last.b;
        }
    }
    return (double)plain / all;
}

TEST(the_land_is_coarse_under_a_sharp_hud_and_all_is_sharp_at_rest)
{
    static const char *const looks[] = {"--effect bloom", "--look classic --effect grayscale"};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        char arguments[96];
        snprintf(arguments, sizeof arguments, "haven --size 721x641 --still %s", looks[i]);
        Harness *harness = harness_open(arguments);
        scroll_slowly(harness);
        const Cell compass = harness_place_of(harness, command_for(action_named("turn-right")));
        Picture coarse = harness_picture(harness), sharp = sharp_picture(harness);
        const Cell middle = {360, 320};
        assert_near(plain_squares(&coarse, middle, 120), 1, 0);
        assert_true(plain_squares(&sharp, middle, 120) < 0.9 && plain_squares(&coarse, compass, 12) < 0.9);
        picture_free(&coarse);
        picture_free(&sharp);

        harness_key_event(harness, SDL_SCANCODE_DOWN, SDLK_DOWN, 0, false);
        while (!app_is_idle(harness->app)) {
            app_update(harness->app, 10);
            if (harness->app->dirty)
                app_draw(harness->app);
        }
        const Picture shown = {721, 641, allocate((size_t)721 * 641, sizeof(Rgba))};
        target_read(&harness->app->screen, shown.pixels);
        assert_int_equal(compare_and_free(shown, sharp_picture(harness), 0).largest, 0);
        harness_close(harness);
    }
}

TEST(a_wide_view_merges_boxes_even_at_three_frames_a_second)
{
    land_save("wide.png", land_of(512, 512, shape_hills));
    Harness *harness = harness_open("wide.png --size 1280x720 --fit");
    const float finest = harness->app->detail.level;
    harness_key_event(harness, SDL_SCANCODE_DOWN, SDLK_DOWN, 0, true);
    for (int frame = 0; frame < 4; frame++)
        app_update(harness->app, TICKS_PER_SECOND / 3);
    assert_true(harness->app->detail.level > finest);
    harness_close(harness);
}

TEST(a_screenshot_while_moving_is_sharp)
{
    Harness *harness = harness_open("haven --size 721x641 --still --no-hud --effect vignette");
    scroll_slowly(harness);
    const Picture sharp = sharp_picture(harness);
    app_draw(harness->app);
    harness_press_quickly(harness, SDLK_F12);
    app_update(harness->app, 0);
    harness_key_event(harness, SDL_SCANCODE_DOWN, SDLK_DOWN, 0, false);
    for (; app_is_busy(harness->app); SDL_Delay(1))
        app_update(harness->app, 1);
    assert_int_equal(compare_and_free(picture_of(strchr(harness->game->notice.text, '/')), sharp, 0).largest,
                     0);
    harness_close(harness);
}

/* Each pixel is the mean of a square, as an eye sees a moving picture. Frees `picture`. */
static Picture squinted(Picture picture)
{
    enum { SIDE = 8 };
    const int width = picture.width / SIDE, height = picture.height / SIDE;
    const Picture small = {width, height, allocate((size_t)width * (size_t)height, sizeof(Rgba))};
    for (int i = 0; i < width * height; i++) {
        int red = 0, green = 0, blue = 0;
        for (int j = 0; j < SIDE * SIDE; j++) {
            const Rgba pixel = picture_at(&picture, i % width * SIDE + j % SIDE, i / width * SIDE + j / SIDE);
            red += pixel.r, green += pixel.g, blue += pixel.b;
        }
        small.pixels[i] = (Rgba){(uint8_t)(red / (SIDE * SIDE)), (uint8_t)(green / (SIDE * SIDE)),
                                 (uint8_t)(blue / (SIDE * SIDE)), 255};
    }
    picture_free(&picture);
    return small;
}

static void use_only(Harness *harness, const char *effect)
{
    EffectStack *stack = &harness->game->effects;
    effect_stack_clear(stack);
    Error error;
    assert_ok(effect_spec_apply(stack, &harness->app->session->library, effect, &error));
    effect_stack_finish_fades(stack);
}

TEST(every_effect_keeps_its_look_with_fewer_pixels)
{
    Harness *harness = harness_open("haven --size 640x640 --grid 24 --time 1 --still --no-hud");
    scroll_slowly(harness);
    const EffectStack built_in = harness->game->effects;
    assert_true(built_in.count > 20);
    for (int i = 0; i < built_in.count; i++) {
        const char *name = built_in.entries[i].effect->name;
        use_only(harness, name);
        const Difference difference =
            compare_and_free(squinted(harness_picture(harness)), squinted(sharp_picture(harness)), 0);
        expect(difference.mean < 1, "%s differs by %g", name, difference.mean);
    }
    harness_close(harness);
}

TEST(an_effect_that_counts_pixels_keeps_them_all)
{
    write_text("stripes.fs",
               "/*{\"INPUTS\": [{\"NAME\": \"inputImage\", \"TYPE\": \"image\"}]}*/ void main() {"
               "gl_FragColor = vec4(IMG_THIS_PIXEL(inputImage).rg, mod(floor(gl_FragCoord.x), 2.0), 1.0); }");
    Harness *harness = harness_open("haven --size 640x640 --still --no-hud --effect stripes.fs");
    scroll_slowly(harness);
    Picture picture = harness_picture(harness);
    for (int x = 0; x < picture.width; x++) {
        assert_int_equal(picture_at(&picture, x, 320).b, x % 2 * 255);
        assert_int_equal(picture_at(&picture, x, 320).g, picture_at(&picture, x ^ 1, 321).g);
    }
    picture_free(&picture);
    harness_close(harness);
}

RUN_TESTS(T(a_fast_machine_is_never_timed_and_a_hiccup_changes_nothing),
          T(a_display_of_thirty_frames_a_second_is_no_slow_machine),
          T(a_movement_coarsens_once_and_sharpens_once), T(slow_frames_at_rest_and_short_nudges_stay_sharp),
          T(fewer_pixels_that_do_not_help_are_tried_once_for_that_view),
          T(the_land_is_coarse_under_a_sharp_hud_and_all_is_sharp_at_rest),
          T(a_wide_view_merges_boxes_even_at_three_frames_a_second), T(a_screenshot_while_moving_is_sharp),
          T(every_effect_keeps_its_look_with_fewer_pixels), T(an_effect_that_counts_pixels_keeps_them_all))
