/* Fills the driver's shader cache by drawing a tiny scene of every kind. */
#include "app/offscreen.h"

#include "headwaters/headwaters.h"

/* Not powers of two, for which a software driver would compile other code than the window needs. */
static const Size SIZE = {150, 90};

void shader_warmup_start(Process *process)
{
    process_start_self(process, (char *[]){"isoterra", "effects", "--compile", NULL});
}

/* Into the context's own framebuffer, whose format is a window's: at rest, and as on a slow machine. */
static bool draw_as_window(Offscreen *offscreen, Error *error)
{
    game_settle(&offscreen->session->game);
    Frame frame = offscreen_frame(offscreen, SIZE);
    frame.interactive = true;
    frame.work_limit = 1;
    bool ok = true;
    for (frame.divisor = 1; ok && frame.divisor <= 2; frame.divisor += !offscreen->renderer->is_rough)
        ok = renderer_draw(offscreen->renderer, &frame, &(Target){.width = SIZE.width, .height = SIZE.height},
                           error);
    glFinish();
    return ok;
}

/* With and without the gray effect: by night, which has a sky of its own, by day, and in the classic look. */
static bool draw_looks(Offscreen *offscreen, Error *error)
{
    View *view = &offscreen->session->game.view;
    for (int scene = 0; scene < 6; scene++) {
        view->scenery.hour = scene < 2 ? 0 : DEFAULT_HOUR;
        camera_set_look(&view->camera, scene < 4 ? LOOK_DIORAMA : LOOK_CLASSIC);
        effect_stack_toggle_key(&offscreen->session->game.effects, 'g');
        if (!draw_as_window(offscreen, error))
            return false;
    }
    return true;
}

static bool draw_games(Offscreen *offscreen, Error *error)
{
    Game *game = &offscreen->session->game;
    open_level(game, 0);
    if (!draw_as_window(offscreen, error))
        return false;
    game_set_mode(game, MODE_BEACONS);
    const bool ok = draw_as_window(offscreen, error);
    game_set_mode(game, MODE_EXPLORE);
    return ok;
}

bool shader_warmup_run(Error *error)
{
    Settings settings = settings_default();
    settings.maps = (const char *const[]){"noise:0"};
    settings.map_count = 1;
    settings.map.size = (Size){8, 8};
    settings.grid = 4;

    Offscreen offscreen = {0};
    const bool ok = offscreen_open(&offscreen, &settings, error) && draw_games(&offscreen, error) &&
                    draw_looks(&offscreen, error);
    while (ok && effect_runner_warm_up(&offscreen.renderer->effects, &offscreen.session->library,
                                       &offscreen.session->game.effects))
        continue;
    offscreen_close(&offscreen);
    return ok;
}
