#include "app/shader_warmup.h"

#include "app/offscreen.h"

/* Not powers of two, for which a software driver would compile other code than the window needs. */
static const Size SIZE = {150, 90};

void shader_warmup_start(Process *process)
{
    process_start_self(process, (char *[]){"isoterra", "effects", "--compile", NULL});
}

/* Gray and plain, in each look. It draws into the context's own framebuffer, whose format is a window's. */
static bool draw_looks(Offscreen *offscreen, Error *error)
{
    View *view = &offscreen->session->game.view;
    for (int scene = 0; scene < 4; scene++) {
        camera_set_look(&view->camera, scene < 2 ? LOOK_DIORAMA : LOOK_CLASSIC);
        effect_stack_toggle_key(&view->effects, 'g');
        view_settle(view);
        const Frame frame = offscreen_frame(offscreen, SIZE);
        if (!renderer_draw(offscreen->renderer, &frame, &(Target){.width = SIZE.width, .height = SIZE.height},
                           error))
            return false;
        glFinish();
    }
    return true;
}

bool shader_warmup_run(Error *error)
{
    Settings settings = settings_default();
    settings.maps = (const char *const[]){"noise:0"};
    settings.map_count = 1;
    settings.map.size = (Size){8, 8};
    settings.grid = 4;
    settings.scenery.hour = 0; /* the night sky has a shader of its own */

    Offscreen offscreen = {0};
    const bool ok = offscreen_open(&offscreen, &settings, NULL, error) && draw_looks(&offscreen, error);
    while (ok && effect_runner_warm_up(&offscreen.renderer->effects, &offscreen.session->library,
                                       &offscreen.session->game.view.effects))
        continue;
    offscreen_close(&offscreen);
    return ok;
}
