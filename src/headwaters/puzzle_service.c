/* Generates a puzzle in the background, and then opens it. */
#include "app/app.h"
#include "headwaters/headwaters.h"
#include "headwaters/puzzles/maker.h"
#include "platform/jobs.h"

typedef struct {
    Task task;
    PuzzleMaker *maker; /* NULL unless the task is running */
    uint64_t land_key;  /* of the map that the puzzle is cut from */
} PuzzleService;

static PuzzleService *service_of(const App *app)
{
    return app->service_states[SERVICE_PUZZLES];
}

/* Changes whenever the map is replaced or edited. */
static uint64_t land_key(const Game *game)
{
    return (uint64_t)game->view.terrains_set << 32 | game->terrain->edits;
}

static void discard_maker(App *app)
{
    PuzzleService *puzzles = service_of(app);
    task_cancel(&puzzles->task);
    puzzle_maker_destroy(puzzles->maker);
    puzzles->maker = NULL;
}

static void make_puzzle(App *app, int number)
{
    PuzzleService *puzzles = service_of(app);
    Game *game = app_game(app);
    discard_maker(app);
    puzzles->maker = puzzle_maker_create(game->terrain, clamp_int(number, 1, MAX_PUZZLE));
    puzzles->land_key = land_key(game);
    task_start(&puzzles->task, puzzle_maker_step, puzzles->maker);
    game_notify(game, "Making a puzzle from this land…");
}

static void open_made_puzzle(App *app)
{
    const PuzzleService *puzzles = service_of(app);
    Game *game = app_game(app);
    game->notice.ticks_left = 0;
    if (puzzles->land_key != land_key(game) || game->mode == MODE_BEACONS ||
        game_shows_screen(game, SCREEN_SAVE_DIALOG))
        return; /* the player has moved on */
    const Puzzle *puzzle = puzzle_maker_puzzle(puzzles->maker);
    headwaters_of(game)->made_puzzle = *puzzle;
    app_send(app, command_with(&headwaters_actions[HEADWATERS_OPEN_RIVER_PUZZLE], puzzle->number));
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &headwaters_actions[HEADWATERS_MAKE_PUZZLE]))
        make_puzzle(app, event->request.x);
}

static void update(App *app, int ticks)
{
    (void)ticks;
    if (!task_poll(&service_of(app)->task))
        return;
    open_made_puzzle(app);
    discard_maker(app);
}

static bool is_busy(const App *app)
{
    return task_is_running(&service_of(app)->task);
}

const Service puzzles_service = {
    .state_size = sizeof(PuzzleService),
    .close = discard_maker,
    .on_event = on_event,
    .update = update,
    .is_busy = is_busy,
};
