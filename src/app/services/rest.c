/* Lets the scene come to rest while nobody is watching, so that an open window costs nothing. */
#include "app/app.h"

enum { PATIENCE_TICKS = 30 * TICKS_PER_SECOND };

typedef struct {
    bool unfocused;
    int ticks_without_input;
} Attention;

static bool is_from_player(const SDL_Event *input)
{
    return input->type == SDL_KEYDOWN || input->type == SDL_MOUSEBUTTONDOWN ||
           input->type == SDL_MOUSEWHEEL || input->type == SDL_MOUSEMOTION ||
           input->type == SDL_CONTROLLERBUTTONDOWN || input->type == SDL_DROPFILE;
}

static void on_input(App *app, const SDL_Event *input)
{
    Attention *attention = app->service_states[SERVICE_REST];
    const int change = input->type == SDL_WINDOWEVENT ? input->window.event : SDL_WINDOWEVENT_NONE;
    if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_MINIMIZED)
        attention->unfocused = true;
    else if (change == SDL_WINDOWEVENT_FOCUS_GAINED || input->type == SDL_KEYDOWN ||
             input->type == SDL_MOUSEBUTTONDOWN)
        attention->unfocused = false;
    if (change == SDL_WINDOWEVENT_FOCUS_GAINED || is_from_player(input))
        attention->ticks_without_input = 0;
}

static void update(App *app, int ticks)
{
    Attention *attention = app->service_states[SERVICE_REST];
    Game *game = app_game(app);
    attention->ticks_without_input =
        game->held_count > 0 ? 0 : SDL_min(attention->ticks_without_input + ticks, PATIENCE_TICKS);
    game->view.resting = attention->unfocused || attention->ticks_without_input == PATIENCE_TICKS;
}

const Service rest_service = {.state_size = sizeof(Attention), .on_input = on_input, .update = update};
