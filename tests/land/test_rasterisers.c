/* The same pictures from the machine's own driver, into a texture and into a window's framebuffer, and from
 * Mesa's softpipe, which shares no rasteriser, shader compiler or fast path with the others. */
#include "effects/stack_text.h"
#include "support/harness.h"

/* Several of llvmpipe's 64-pixel tiles. Odd sides put pixels' centres on the lines where drivers may differ.
 */
#define SIZE "--size 193x109"

typedef enum { SOFTPIPE, TEXTURE, WINDOW, ROUTE_COUNT } Route;

/* Drivers filter to within a level, which `outline` multiplies. Beyond that slack lie only the few pixels
 * that an edge can pass on either side of. */
enum { MAX_EFFECTS = 32, SLACK_LEVELS = 8 };
static const double STRAY_SHARE = 0.001, MEAN_LEVELS = 0.5;

static bool is_on_softpipe(void)
{
    return strstr((const char *)glGetString(GL_RENDERER), "softpipe") != NULL;
}

/* Mesa's software device comes after any GPUs in EGL's list. */
static void choose_softpipe(void)
{
    enum { MAX_DEVICES = 8 };
    setenv("GALLIUM_DRIVER", "softpipe", 1);
    bool found = false;
    for (int device = 0; device < MAX_DEVICES && !found; device++) {
        setenv("SDL_HINT_EGL_DEVICE", (const char[]){(char)('0' + device), '\0'}, 1);
        Context context;
        Error error;
        found = context_open_hidden(&context, &error) && is_on_softpipe();
        context_close(&context);
    }
}

static Harness *open_route(Route route, const char *view)
{
    if (route == SOFTPIPE)
        choose_softpipe();
    Harness *harness = harness_open(view);
    unsetenv("SDL_HINT_EGL_DEVICE");
    unsetenv("GALLIUM_DRIVER");
    expect(is_on_softpipe() == (route == SOFTPIPE), "route %d is on %s", route,
           (const char *)glGetString(GL_RENDERER));

    if (route == WINDOW) {
        Target *screen = &harness->app->screen;
        Error error;
        assert_ok(
            target_ensure_as_window(screen, &harness->app->context, screen->width, screen->height, &error));
        assert_int_equal(screen->framebuffer, 0);
    }
    return harness;
}

/* An empty `effect` is none. */
static Picture draw_with(Harness *harness, const char *effect)
{
    EffectStack *stack = &harness->game->effects;
    effect_stack_clear(stack);
    Error error;
    assert_ok(!*effect || effect_spec_apply(stack, &harness->app->session->library, effect, &error));
    effect_stack_finish_fades(stack);
    return harness_picture(harness);
}

static void compare_routes(const char *view, const char *const *effects, int count, int divisor)
{
    assert_in_range(count, 1, MAX_EFFECTS);
    Picture wanted[MAX_EFFECTS];
    Text faults = {0};
    for (Route route = 0; route < ROUTE_COUNT; route++) {
        Harness *harness = open_route(route, view);
        harness->app->resolution.divisor = divisor;
        for (int i = 0; i < count; i++) {
            Picture drawn = draw_with(harness, effects[i]);
            if (route == SOFTPIPE) {
                wanted[i] = drawn;
                continue;
            }
            const Difference difference = picture_difference(&drawn, &wanted[i], SLACK_LEVELS);
            if (difference.beyond > STRAY_SHARE || difference.mean > MEAN_LEVELS)
                text_append(&faults, "\n%s in a %s: a mean of %.2f levels, and %.2f%% of it is far off",
                            effects[i], route == WINDOW ? "window" : "texture", difference.mean,
                            100 * difference.beyond);
            picture_free(&drawn);
        }
        harness_close(harness);
    }
    for (int i = 0; i < count; i++)
        picture_free(&wanted[i]);
    expect(!faults.chars, "%s%s", view, faults.chars);
}

TEST(each_look_and_a_board)
{
    static const char *const views[] = {
        "haven --no-hud " SIZE,
        "haven --no-hud --grid 8 --hour 23 " SIZE,
        "alps --no-hud --fit --contours " SIZE,
        "alps --no-hud --look classic --zoom 0.37 " SIZE,
        "--level mill --no-hud " SIZE,
        "valley --round 3 --size 385x257", /* with the HUD's shapes, icons and letters, and a flag */
    };
    static const char *const effects[] = {"", "grayscale:intensity=0.6", "caustics"};
    for (int i = 0; i < COUNT_OF(views); i++)
        compare_routes(views[i], effects, COUNT_OF(effects), 1);
}

TEST(every_built_in_effect)
{
    Outcome listed = run("ls \"$SOURCE/shaders/effects\" | sed -n 's/[.]fs$//p'");
    const char *names[MAX_EFFECTS];
    int count = 0;
    char *cursor = listed.out;
    for (const char *name; (name = text_next_line(&cursor)) && *name; names[count++] = name)
        assert_true(count < MAX_EFFECTS);
    assert_true(count >= 24);
    compare_routes("haven --no-hud --separate-passes --time 3.3 " SIZE, names, count, 1);
}

TEST(fewer_pixels_stretched)
{
    static const char *const effects[] = {"", "bloom", "crt"};
    for (int divisor = 2; divisor <= 3; divisor++)
        compare_routes("haven --no-hud --grid 12 " SIZE, effects, COUNT_OF(effects), divisor);
}

static void write_one_liner(const char *path, const char *colour)
{
    Text source = {0};
    text_append(&source,
                "/*{\"INPUTS\": [{\"NAME\": \"inputImage\", \"TYPE\": \"image\"},"
                " {\"NAME\": \"gain\", \"TYPE\": \"float\", \"DEFAULT\": 0.7}]}*/\n"
                "void main() { vec4 pixel = IMG_THIS_PIXEL(inputImage); vec2 at = isf_FragNormCoord;\n"
                "    gl_FragColor = vec4(%s, 1.0); }\n",
                colour);
    write_text(path, source.chars);
    text_free(&source);
}

/* Shaders that only sample and multiply are the ones that a software driver has shortcuts for. */
TEST(plain_effects_of_a_user)
{
    static const char *const colours[] = {
        "pixel.rgb",
        "pixel.bgr",
        "pixel.rgb * at.x",
        "pixel.rgb * at.yxy",
        "pixel.rgb * gain",
        "pixel.rgb * pixel.g",
        "at, 0.3",
        "0.2, 0.4, 0.6",
        "IMG_NORM_PIXEL(inputImage, at.yx).rgb",
    };
    char paths[COUNT_OF(colours)][16];
    const char *effects[COUNT_OF(colours)];
    for (int i = 0; i < COUNT_OF(colours); i++) {
        snprintf(paths[i], sizeof paths[i], "plain-%d.fs", i);
        write_one_liner(effects[i] = paths[i], colours[i]);
    }
    compare_routes("haven --no-hud " SIZE, effects, COUNT_OF(effects), 1);
}

TEST(a_fade_is_the_picture_times_its_place)
{
    write_one_liner("fade.fs", "pixel.rgb * at.x");
    Picture wanted = render("haven " SIZE);
    for (int i = 0; i < wanted.width * wanted.height; i++) {
        Rgba *pixel = &wanted.pixels[i];
        const double share = (i % wanted.width + 0.5) / wanted.width;
        *pixel = (Rgba){(uint8_t)lround(pixel->r * share), (uint8_t)lround(pixel->g * share),
                        (uint8_t)lround(pixel->b * share), 255};
    }
    assert_in_range(compare_and_free(wanted, render("haven --effect fade.fs " SIZE), 0).largest, 0, 1);
}

RUN_TESTS(T(each_look_and_a_board), T(every_built_in_effect), T(fewer_pixels_stretched),
          T(plain_effects_of_a_user), T(a_fade_is_the_picture_times_its_place))
