/* Three small services that follow the host: the window's closing and fullscreen, the pause in animation
 * while nobody watches, and the browser's failures to store files. */
#include "app/app.h"
#include "game/actions.h"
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

enum { IDLE_TICKS = 30 * TICKS_PER_SECOND };

typedef struct {
    bool unfocused;
    int ticks_without_input;
} Activity;

static bool is_from_player(const SDL_Event *input)
{
    return input->type == SDL_KEYDOWN || input->type == SDL_MOUSEBUTTONDOWN ||
           input->type == SDL_MOUSEWHEEL || input->type == SDL_MOUSEMOTION ||
           input->type == SDL_CONTROLLERBUTTONDOWN || input->type == SDL_DROPFILE ||
           input->type == SDL_DROPTEXT;
}

static void note_activity(App *app, const SDL_Event *input)
{
    Activity *activity = app->service_states[SERVICE_REST];
    const int change = input->type == SDL_WINDOWEVENT ? input->window.event : SDL_WINDOWEVENT_NONE;
    if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_MINIMIZED)
        activity->unfocused = true;
    else if (change == SDL_WINDOWEVENT_FOCUS_GAINED || input->type == SDL_KEYDOWN ||
             input->type == SDL_MOUSEBUTTONDOWN)
        activity->unfocused = false;
    if (change == SDL_WINDOWEVENT_FOCUS_GAINED || is_from_player(input))
        activity->ticks_without_input = 0;
}

/* Stops the animation while nobody is watching, so that an open window costs nothing. */
static void update_rest(App *app, int ticks)
{
    Activity *activity = app->service_states[SERVICE_REST];
    Game *game = app_game(app);
    activity->ticks_without_input =
        game->held_count > 0 ? 0 : SDL_min(activity->ticks_without_input + ticks, IDLE_TICKS);
    game->life.resting = activity->unfocused || activity->ticks_without_input == IDLE_TICKS;
}

const Service rest_service = {
    .state_size = sizeof(Activity), .on_input = note_activity, .update = update_rest};

/* Waits until the player has had time to read the previous error. */
static void report_storage_failure(App *app, int ticks)
{
    (void)ticks;
    Game *game = app_game(app);
    Error failure;
    if ((game->notice.ticks_left > 0 && game->notice.is_error) || !user_storage_take_failure(&failure))
        return;
    game_report(game, &failure);
    app->dirty = true;
}

const Service storage_failures_service = {.update = report_storage_failure};
