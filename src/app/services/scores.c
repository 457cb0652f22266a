/* Keeps the score of each round that is won, and resumes after the last. */
#include "storage/scores.h"
#include "app/app.h"
#include "game/modes/beacons/beacons.h"

typedef struct {
    bool stale; /* the map or its scores have changed since they were read */
} Scores;

static void mark_stale(App *app)
{
    ((Scores *)app->service_states[SERVICE_SCORES])->stale = true;
}

/* Between rounds, the next is the first that has not been won. */
static void update(App *app, int ticks)
{
    (void)ticks;
    Scores *scores = app->service_states[SERVICE_SCORES];
    Game *game = app_game(app);
    if (!scores->stale || game->mode == MODE_BEACONS)
        return;
    scores->stale = false;
    char path[PATH_SIZE];
    Error no_folder;
    Beacons *beacons = beacons_of(game);
    beacons->newcomer = !path_in_user_folder(path, SCORES_FILE, &no_folder) || !path_exists(path);
    if (beacons->newcomer)
        return;
    const MapScores won = scores_of_map(path, map_spec_name(app->session->document->spec));
    beacons->map_stars = won.stars;
    if (!app->session->settings->has_round && won.next_round != beacons->number)
        app_send(app, command_with(&beacons_actions[BEACONS_CHOOSE_ROUND], won.next_round));
}

static void start(App *app)
{
    mark_stale(app);
    update(app, 0);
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
    mark_stale(app);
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

const Service scores_service = {.state_size = sizeof(Scores),
                                .start = start,
                                .on_new_map = mark_stale,
                                .on_event = on_event,
                                .update = update};
