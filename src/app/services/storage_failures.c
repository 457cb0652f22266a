/* Tells the player what the browser could not store. */
#include "app/app.h"
#include "platform/user_storage.h"

/* Each waits until the player has had time to read the error before it. */
static void update(App *app, int ticks)
{
    (void)ticks;
    Game *game = app_game(app);
    Error failure;
    if ((game->notice.ticks_left > 0 && game->notice.is_error) || !user_storage_take_failure(&failure))
        return;
    game_report(game, &failure);
    app->dirty = true;
}

const Service storage_failures_service = {.update = update};
