/* Saves the score of each round won, resumes at the first round not yet won, and lists rounds for the play
 * menu. */
#include "app/app.h"
#include "base/maths.h"
#include "beacons/beacons.h"
#include "beacons/scores.h"

enum { UNLISTED = -1 };

typedef struct {
    bool stale;     /* the map or its scores have changed since they were read */
    int listed_for; /* the round that was chosen when the play menu's list was made */
} ScoreService;

static void mark_stale(App *app)
{
    ((ScoreService *)app->service_states[SERVICE_SCORES])->stale = true;
}

/* Between rounds, the next is the first that has not been won. */
static void resume(App *app, const char *path)
{
    Beacons *beacons = beacons_of(app_game(app));
    const MapScores won = scores_of_map(path, map_spec_name(app->session->document->spec));
    beacons->map_stars = won.stars;
    beacons->last_listed = won.next_round;
    if (!app->session->settings->has_round && won.next_round != beacons->number)
        app_send(app, command_with(&beacons_actions[BEACONS_CHOOSE_ROUND], won.next_round));
}

/* Finds the score by course, since another map may have the same name. */
static ListedRound look_up(App *app, const char *path, int number)
{
    const Terrain *terrain = app_game(app)->terrain;
    Round round;
    round_init(&round, terrain, number);
    Score score = {course_hash(&round.course), &terrain->map, map_spec_name(app->session->document->spec),
                   number, .score = -1};
    round_free(&round);
    scores_look_up(path, &score);
    return (ListedRound){number, score.score, score.stars};
}

/* The chosen round, with the one after it if that may be played, and those before it. */
static void list_rounds(App *app, const char *path)
{
    Beacons *beacons = beacons_of(app_game(app));
    beacons->last_listed = max_int(beacons->last_listed, beacons->number);
    const int first = max_int(min_int(beacons->number + 1, beacons->last_listed) - LISTED_ROUNDS + 1, 1);
    for (int i = 0; i < LISTED_ROUNDS; i++)
        beacons->listed[i] = look_up(app, path, first + i);
    app->dirty = true;
}

static void update(App *app, int ticks)
{
    (void)ticks;
    ScoreService *scores = app->service_states[SERVICE_SCORES];
    Game *game = app_game(app);
    Beacons *beacons = beacons_of(game);
    const bool shows_menu = game_shows_screen(game, SCREEN_PLAY_MENU);
    if (!shows_menu)
        scores->listed_for = UNLISTED;
    const bool must_list = shows_menu && (scores->stale || scores->listed_for != beacons->number);
    if (!(scores->stale || must_list) || game->mode == MODE_BEACONS)
        return;

    char path[PATH_SIZE];
    Error no_folder;
    if (!path_in_user_folder(path, SCORES_FILE, &no_folder))
        *path = '\0';
    beacons->newcomer = !path_exists(path);
    if (scores->stale && !beacons->newcomer)
        resume(app, path);
    scores->stale = false;
    if (must_list) {
        list_rounds(app, path);
        scores->listed_for = beacons->number;
    }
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

const Service scores_service = {.state_size = sizeof(ScoreService),
                                .start = start,
                                .on_new_map = mark_stale,
                                .on_event = on_event,
                                .update = update};
