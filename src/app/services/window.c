/* The window's own affairs: closing and fullscreen. */
#include "app/app.h"
#include "game/actions/window_actions.h"
#include "platform/host.h"

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &window_actions[WINDOW_FULLSCREEN]))
        host_toggle_fullscreen(app->context.window);
}

static void on_input(App *app, const SDL_Event *input)
{
    if (input->type != SDL_WINDOWEVENT)
        return;
    const Uint8 change = input->window.event;
    if (change == SDL_WINDOWEVENT_CLOSE)
        app_send(app, (Command){.action = &window_actions[WINDOW_QUIT]});
    app->dirty |= change == SDL_WINDOWEVENT_EXPOSED || change == SDL_WINDOWEVENT_SIZE_CHANGED;
}

const Service window_service = {.on_input = on_input, .on_event = on_event};
