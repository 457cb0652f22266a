/* Keeps the score of each round that is won. */
#include "storage/scores.h"
#include "app/app.h"
#include "game/modes/beacons/beacons.h"

static void start(App *app)
{
    char path[PATH_SIZE];
    Error no_folder;
    beacons_of(app_game(app))->newcomer =
        !path_in_user_folder(path, SCORES_FILE, &no_folder) || !path_exists(path);
}

static void on_event(App *app, const Event *event)
{
    if (event->kind != EVENT_ROUND_WON)
        return;
    Game *game = app_game(app);
    Beacons *beacons = beacons_of(game);
    const Score score = {
        event->round.course, &game->terrain->map, map_spec_name(app->session->document->spec),
        event->round.number, event->round.score,  event->round.stars};
    beacons->newcomer = false;
    beacons->best_before = -1;
    char path[PATH_SIZE];
    Error notice, error;
    if (!path_in_user_folder(path, SCORES_FILE, &error) ||
        !scores_submit(path, &score, &beacons->best_before, &notice, &error))
        game_report(game, &error);
    else if (*notice.message)
        game_report(game, &notice);
}

const Service scores_service = {.start = start, .on_event = on_event};
