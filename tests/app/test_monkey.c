/* Random input at the whole App. MONKEY_ACTIONS and MONKEY_SEED make a longer or another run. */
#include "base/random.h"
#include "document/service.h"
#include "support/harness.h"

enum { DEFAULT_ACTIONS = 3000, REPORTS = 10 };

/* Only a sanitizer build has this. */
// NOLINTNEXTLINE(bugprone-reserved-identifier): the name is the sanitizer's
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);

static const char *const droppable[] = {"hills.png",  "thin.tif", "dot.png", "holes.tif",
                                        "broken.png", "tint.fs",  "."};

static float shape_holes(int x, int y)
{
    return (x / 9 + y / 7) % 3 ? NAN : x == 30 ? 1e20F : shape_hills(x, y);
}

static void write_effect(bool broken)
{
    write_text("tint.fs", broken ? "/*{}*/\nvoid main() { nonsense }\n"
                                 : "/*{\"INPUTS\": [{\"NAME\": \"inputImage\", \"TYPE\": \"image\"}]}*/\n"
                                   "void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage).bgra; }\n");
}

static void press_something(Harness *harness, Random *random)
{
    static const SDL_Keycode special[] = {SDLK_LEFT,   SDLK_RIGHT, SDLK_UP,        SDLK_DOWN,   SDLK_LEFT,
                                          SDLK_RIGHT,  SDLK_UP,    SDLK_DOWN,      SDLK_RETURN, SDLK_ESCAPE,
                                          SDLK_ESCAPE, SDLK_TAB,   SDLK_BACKSPACE, SDLK_HOME,   SDLK_PAGEDOWN,
                                          SDLK_PAGEUP, SDLK_F1,    SDLK_LSHIFT,    SDLK_F2,     SDLK_F3,
                                          SDLK_F4,     SDLK_F9,    SDLK_F10,       SDLK_ESCAPE, SDLK_ESCAPE};
    static const char plain[] = "qeflpctwrng1234567890000 ksssbzyd[]=--hmjjvx";
    const SDL_Keycode key = random_below(random, 2) ? special[random_below(random, COUNT_OF(special))]
                                                    : plain[random_below(random, COUNT_OF(plain) - 1)];
    const int dice = random_below(random, 20);
    harness_key_event(harness, SDL_GetScancodeFromKey(key), key,
                      dice < 3   ? KMOD_LSHIFT
                      : dice < 5 ? KMOD_LCTRL
                                 : 0,
                      true);
    harness_wait(harness, random_below(random, 8));
    harness_key_event(harness, SDL_GetScancodeFromKey(key), key, 0, false);
}

static void use_the_mouse(Harness *harness, Random *random)
{
    const Size window = harness->app->window_size;
    const int x = random_below(random, window.width + 20) - 10,
              y = random_below(random, window.height + 20) - 10;
    const int dice = random_below(random, 8);
    const SDL_Event events[] = {
        {.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}},
        {.wheel = {.type = SDL_MOUSEWHEEL, .y = x % 5 - 2, .preciseY = (float)(x % 5 - 2)}},
        {.button = {.type = SDL_MOUSEBUTTONDOWN,
                    .button = dice == 2 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT,
                    .x = x,
                    .y = y}},
        {.button = {.type = SDL_MOUSEBUTTONUP,
                    .button = random_below(random, 2) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT,
                    .x = x,
                    .y = y}},
    };
    app_handle_input(harness->app, &events[dice % COUNT_OF(events)]);
}

/* Random places would seldom hit a button. */
static void click_a_control(Harness *harness, Random *random)
{
    app_draw(harness->app);
    const Hotspots *hotspots = &harness->app->hud.hotspots;
    if (hotspots->count == 0)
        return;
    const Rect rect = hotspots->items[random_below(random, hotspots->count)].rect;
    const float points = (float)harness->app->window_size.width / (float)harness->app->screen.width;
    harness_click(harness, (int)(points * (rect.x + random_unit(random) * rect.width)),
                  (int)(points * (rect.y + rect.height / 2)));
}

/* Chance alone would seldom find the way to the editor. */
static void start_a_level(Harness *harness)
{
    harness_press(harness, 'l', KMOD_LSHIFT);
    harness_press(harness, 'n', 0);
}

static void act(Harness *harness, Random *random)
{
    const int dice = random_below(random, 200), width = 1 + random_below(random, 330),
              height = 1 + random_below(random, 200);
    if (dice < 2)
        start_a_level(harness);
    else if (dice < 100)
        press_something(harness, random);
    else if (dice < 130)
        click_a_control(harness, random);
    else if (dice < 194)
        use_the_mouse(harness, random);
    else if (dice < 196)
        harness_resize(harness, width, height, dice % 2 ? 1 : 1.5F);
    else if (dice < 198)
        harness_drop(harness, droppable[random_below(random, COUNT_OF(droppable))]);
    else if (dice < 199)
        write_effect(width % 2);
    else
        land_save("hills.png", land_of(width, height, shape_hills));
    harness_wait(harness, 1);
    harness->app->finished = map_switcher_of(harness->app)->quitting = false;
}

static int setting(const char *name, int otherwise)
{
    int64_t value;
    const char *text = getenv(name);
    return text && parse_integer(text, &value) ? (int)value : otherwise;
}

TEST(random_input_causes_no_crash_and_no_opengl_error)
{
    land_save("hills.png", land_of(200, 150, shape_hills));
    land_save("thin.tif", land_of(3000, 2, shape_ramp));
    land_save("dot.png", land_of(1, 1, shape_flat));
    land_save("holes.tif", land_of(70, 50, shape_holes));
    write_text("broken.png", "\x89PNG\r\n");
    write_effect(false);
    /* The file dialog's stand-in always chooses the same file. */
    write_text("zenity", "#!/bin/sh\necho \"$XDG_DATA_HOME/chosen.png\"\n");
    const Outcome path = run("chmod +x zenity && printf %%s \"$PWD:$PATH\"");
    setenv("PATH", path.out, true);

    Harness *harness = harness_open("hills.png --size 320x180 --map-size 48x48");
    Random random = {(uint64_t)setting("MONKEY_SEED", 1)};
    const int count = setting("MONKEY_ACTIONS", DEFAULT_ACTIONS);
    unsigned modes_seen = 0;
    for (int i = 1; i <= count; i++) {
        act(harness, &random);
        if (random_below(&random, 6) == 0)
            app_draw(harness->app);
        expect(glGetError() == GL_NO_ERROR, "an OpenGL error at action %d", i);
        modes_seen |= 1U << harness->game->mode;
        if (i % (count / REPORTS) == 0 && __sanitizer_get_current_allocated_bytes)
            printf("# %d actions: %zu MB allocated\n", i, __sanitizer_get_current_allocated_bytes() >> 20);
    }
    assert_true(modes_seen == (1U << MODE_COUNT) - 1 && harness->game->view.terrains_set > 5);
    harness_close(harness);
}

RUN_TESTS(T(random_input_causes_no_crash_and_no_opengl_error))
