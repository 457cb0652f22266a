/* stalls MAP: for each thing that a player can do, the longest that the window then goes without a frame, and
 * how long it is until the work is done. Not a test: scripts/benchmark runs it. */
#include "platform/clock.h"
#include "support/harness.h"

enum { LEAST_FRAMES = 20 };

typedef struct {
    const char *name; /* NULL for a step that only leads to the next */
    SDL_Keycode key;  /* 0 to hold the left button in the middle of the window */
    int modifiers;
} Step;

static const Step steps[] = {
    {"nothing", SDLK_F7, 0},
    {"turn", 'e', 0},
    {"grayscale", 'g', 0},
    {NULL, 'g', 0},
    {"palette", 'p', 0},
    {"raise the sea", 'w', 0},
    {"whole map", 'f', 0},
    {NULL, 'f', 0},
    {"help", SDLK_F1, 0},
    {"gallery", SDLK_F3, 0},
    {NULL, SDLK_ESCAPE, 0},
    {"start a round", SDLK_RETURN, 0},
    {NULL, SDLK_ESCAPE, 0},
    {"start a level", 'j', 0},
    {"level map", 'l', 0},
    {NULL, SDLK_ESCAPE, 0},
    {"a puzzle", 'j', KMOD_LSHIFT},
    {"free play", 'j', KMOD_LCTRL},
    {NULL, SDLK_ESCAPE, 0},
    {NULL, 's', 0},
    {"a stroke", 0, 0},
    {"undo", 'z', KMOD_LCTRL},
    {NULL, 'y', KMOD_LCTRL},
    {"save", 's', KMOD_LCTRL},
    {"screenshot", SDLK_F12, 0},
    {"new land", 'n', 0},
};

static void send(App *app, const Step *step, bool down)
{
    const Size size = app->window_size;
    SDL_Event event = {.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = size.width / 2,
                                  .y = size.height / 2}};
    if (step->key)
        event = (SDL_Event){
            .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                    .keysym = {SDL_GetScancodeFromKey(step->key), step->key, (Uint16)step->modifiers, 0}}};
    app_handle_input(app, &event);
}

static void time_step(App *app, const Step *step)
{
    const double start = clock_seconds();
    double last = start, longest = 0, done = 0;
    send(app, step, true);
    for (int frame = 0; frame < LEAST_FRAMES || done == 0; frame++) {
        if (frame == (step->key ? 0 : LEAST_FRAMES / 2))
            send(app, step, false);
        app_update(app, 1);
        app_draw(app);
        glFinish();
        longest = fmax(longest, clock_seconds() - last);
        last = clock_seconds();
        if (done == 0 && !app_is_busy(app))
            done = last - start;
    }
    if (step->name)
        printf("%s\t%.0f\t%.0f\n", step->name, 1000 * longest, 1000 * done);
}

int main(int count, char **arguments)
{
    if (count != 2)
        return 2;
    char options[PATH_SIZE];
    snprintf(options, sizeof options, "%s --size 1280x720", arguments[1]);
    Harness *harness = harness_open(options);
    time_step(harness->app, &(Step){NULL, SDLK_F7, 0});
    for (int i = 0; i < COUNT_OF(steps); i++)
        time_step(harness->app, &steps[i]);
    harness_close(harness);
    return 0;
}
