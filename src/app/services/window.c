/* The window's own affairs: closing, fullscreen, screenshots and the clipboard. */
#include "app/app.h"
#include "app/new_files.h"
#include "app/view_command.h"
#include "base/memory.h"
#include "formats/picture.h"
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

/* As on screen, but at full detail and without any passing notice. */
static bool take_picture(App *app, Picture *picture, Error *error)
{
    Game *game = app_game(app);

    const Size size = app_size(app);
    Target target = {0};
    *picture = (Picture){size.width, size.height,
                         try_allocate((size_t)size.width * (size_t)size.height, sizeof(Rgba), error)};
    if (!picture->pixels || !target_ensure(&target, size.width, size.height, GL_RGBA8, error))
        return false;
    game->notice.ticks_left = 0;
    app_draw_into(app, &target, (float)projection_level(&game->view.camera, size), &app->draw_problem);
    target_read(&target, picture->pixels);
    target_free(&target);
    return true;
}

static bool save_screenshot(App *app, Error *error)
{
    char name[PATH_SIZE], path[PATH_SIZE];
    new_file_name(name, app->session->document, "-screenshot");
    Picture picture;
    const bool ok = take_picture(app, &picture, error) && new_file_path(path, "", name, ".png", error) &&
                    picture_write_png(path, FILE_KEEP_EXISTING, picture.width, picture.height, picture_row,
                                      &picture, error);
    picture_free(&picture);
    if (ok)
        app_announce_file(app, "Screenshot saved as", path);
    return ok;
}

static void on_event(App *app, const Event *event)
{
    Error error;
    if (event_requests(event, &window_actions[WINDOW_FULLSCREEN]))
        host_toggle_fullscreen(app->context.window);
    else if (event_requests(event, &window_actions[WINDOW_COPY_VIEW]))
        copy_view(app);
    else if (event_requests(event, &window_actions[WINDOW_SCREENSHOT]) && !save_screenshot(app, &error))
        game_report(app_game(app), &error);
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
