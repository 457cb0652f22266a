/* The window's own affairs: closing, fullscreen and the clipboard. */
#include "app/app.h"
#include "app/view_command.h"
#include "game/actions/window_actions.h"
#include "platform/host.h"

static void copy_view(App *app)
{
    Text text = {0};
    Error error;
    if (!view_command_append(&text, app->session, app_size(app), host_page_address(), &error))
        game_report(app_game(app), &error);
    else if (host_copy_text(text.chars))
        game_notify(app_game(app), "Copied: %s", text.chars);
    else
        game_notify(app_game(app), "The clipboard refused: %s", SDL_GetError());
    text_free(&text);
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &window_actions[WINDOW_FULLSCREEN]))
        host_toggle_fullscreen(app->context.window);
    else if (event_requests(event, &window_actions[WINDOW_COPY_VIEW]))
        copy_view(app);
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
