/* Opens the first board, saves the stars and the drafts, runs the preview, and reloads
 * a level file when it changes. */
#include "headwaters/service.h"

#include "app/report.h"
#include "base/random.h"
#include "headwaters/campaign/draft_service.h"
#include "headwaters/daily/daily.h"
#include "headwaters/land_boards.h"
#include "headwaters/level_file.h"
#include "headwaters/level_text.h"
#include "headwaters/sharing/messages.h"

#include <string.h>

/* Returns false, and says so on screen, if its solution does not win. */
static bool open_file_level(Game *game, const Level *level)
{
    headwaters_open(game, level, BOARD_FILE, 0);
    const bool wins = level_solution_wins(level);
    if (!wins)
        game_report(game, &(Error){.message = LOSING_SOLUTION});
    return wins;
}

static bool open_named_level(Game *game, const char *name, Inputs *inputs, Error *error)
{
    Level level;
    if (level_option_is_code(name)) {
        if (!message_read_level(&level, name, error))
            return false;
        open_sent_level(game, &level);
        return true;
    }
    int index = built_in_level_named(headwaters_of(game), name);
    if (index == NO_LEVEL && !path_exists(name))
        index = built_in_level_linked(headwaters_of(game), name);
    if (index != NO_LEVEL) {
        open_level(game, index);
        return true;
    }
    if (!path_exists(name) && !looks_like_path(name)) {
        error_set(error, "--level %.200s: no such file, nor a built-in level", name);
        error->is_usage = true;
        return fail_hint(error, "`isoterra levels` lists those");
    }
    char map_path[PATH_SIZE];
    if (!level_read(&level, map_path, name, inputs, error))
        return false;
    if (!open_file_level(game, &level))
        report(LOSING_SOLUTION);
    return true;
}

bool boards_start(Session *session, Error *error)
{
    const Settings *settings = session->settings;
    Game *game = &session->game;
    Headwaters *state = headwaters_of(game);
    state->left = NO_LEVEL;
    if (!levels_read_built_in(state->levels, error))
        return false;
    if (game->method == METHOD_FIRST)
        levels_revert_to_2_0(state->levels);
    if (settings->daily)
        open_daily(game, settings->daily);
    else if (settings->river_puzzle)
        open_river_puzzle(game, settings->river_puzzle);
    else if (settings->puzzle)
        open_classic_puzzle(game, settings->puzzle);
    else if (!settings->level)
        return true;
    else if (!open_named_level(game, settings->level, settings->map.inputs, error))
        return false;

    Camera *camera = &state->shown.camera;
    camera->turn = settings->turn;
    camera_set_span(camera, camera->grid / settings->zoom);
    camera_snap_to_goal(camera);
    if (settings->has_hour)
        state->shown.chosen_hour = settings->scenery.hour;
    headwaters_refresh_view(game);
    board_view_settle(&state->shown);
    return true;
}

typedef struct {
    char path[PATH_SIZE], map_path[PATH_SIZE]; /* of the level file; the first is empty when there is none */
    FileWatch watch;                           /* of both */
    bool broken; /* the last read failed, so it is watched even though it is not in play */
    DraftKeeper drafts;
} LevelService;

static LevelService *service_of(const App *app)
{
    return app->service_states[SERVICE_LEVELS];
}

static uint64_t files_stamp(const LevelService *levels)
{
    return hash_mix(file_stamp(levels->path)) + file_stamp(levels->map_path);
}

static void read_file(App *app, bool reloading)
{
    LevelService *levels = service_of(app);
    Game *game = app_game(app);
    Level level;
    Error error;
    levels->broken =
        !level_read(&level, levels->map_path, levels->path, app->session->settings->map.inputs, &error);
    file_watch_mark_loaded(&levels->watch, files_stamp(levels));
    app->dirty = true;
    if (levels->broken) {
        game_report(game, &error);
        return;
    }
    app_stop_recording(app); /* a recording could not replay the opening of a file */
    game->notice.ticks_left = 0;
    Camera *camera = &headwaters_of(game)->shown.camera;
    const Camera before = *camera;
    const bool keeps_view = reloading && game->mode == MODE_HEADWATERS;
    open_file_level(game, &level);
    if (keeps_view && before.grid == camera->grid)
        *camera = before;
}

void levels_open_file(App *app, const char *path)
{
    snprintf(service_of(app)->path, PATH_SIZE, "%s", path);
    read_file(app, false);
}

static bool file_is_in_play(const Game *game)
{
    return game->mode == MODE_HEADWATERS && headwaters_of(game)->kind == BOARD_FILE;
}

bool levels_use_map(const App *app, const char *path)
{
    return file_is_in_play(app_game(app)) && path_same_file(service_of(app)->map_path, path);
}

static void watch_file(App *app)
{
    LevelService *levels = service_of(app);
    const Game *game = app_game(app);
    const bool in_play = file_is_in_play(game);
    const bool awaited = levels->broken && game->mode == MODE_EXPLORE;
    if (*levels->path && (in_play || awaited) && file_watch_poll(&levels->watch, files_stamp(levels)))
        read_file(app, true);
}

static void read_progress(App *app)
{
    Headwaters *state = headwaters_of(app_game(app));
    level_progress_read(state->stars, state->levels);
    state->left = drafts_survey(state->tried, state->levels);
}

static void follow_play(App *app)
{
    draft_keeper_follow(&service_of(app)->drafts, app);
}

static void start(App *app)
{
    LevelService *levels = service_of(app);
    if (!boards_start(app->session, &app->failure)) {
        app->finished = true;
        return;
    }
    read_progress(app);
    follow_play(app);
    if (headwaters_of(app_game(app))->kind == BOARD_FILE) {
        /* Read it again to learn its heightmap's path, which is watched too. */
        Level level;
        Error ignored;
        snprintf(levels->path, PATH_SIZE, "%s", app->session->settings->level);
        level_read(&level, levels->map_path, levels->path, app->session->settings->map.inputs, &ignored);
        file_watch_mark_loaded(&levels->watch, files_stamp(levels));
    }
}

/* A newcomer has nothing to choose from, and goes straight to the first level. */
static void show_levels(App *app)
{
    read_progress(app); /* another window may have won some */
    const Game *game = app_game(app);
    const int next = headwaters_level_to_continue(headwaters_of(game));
    if (game->mode != MODE_HEADWATERS) {
        app_send(app, (Command){.action = &headwaters_actions[HEADWATERS_OPEN_LEVEL], .x = next + 1});
        if (next == FIRST_LEVEL && headwaters_total_stars(headwaters_of(game)) == 0)
            return;
    }
    app_send(app, (Command){.action = &headwaters_actions[HEADWATERS_LEVEL_MAP]});
}

static void save_win(App *app, const Event *win)
{
    Game *game = app_game(app);
    Headwaters *state = headwaters_of(game);
    const int index = win->level.index;
    /* A first win leads past the levels that are won already. Someone who plays on for stars takes them in
     * turn. */
    const int next = headwaters_next_unwon_in_chapter(state, index);
    const bool is_in_play = state->kind == BOARD_LEVEL && state->number == index;
    if (state->stars[index] == 0 && is_in_play && next != state->next_level)
        app_send(app, command_with(&headwaters_actions[HEADWATERS_LEAD_TO], next));
    if (win->level.stars > state->stars[index])
        state->stars[index] = win->level.stars;
    Error notice, error;
    if (!level_progress_submit(state->levels[index].name, win->level.spent, win->level.stars, &notice,
                               &error))
        game_report(game, &error);
    else if (*notice.message)
        game_report(game, &notice);
}

/* Several inputs may fall in one frame, and one of them may open another board. */
static void on_input(App *app, const SDL_Event *input)
{
    (void)input;
    follow_play(app);
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &headwaters_actions[HEADWATERS_LEVELS]))
        show_levels(app);
    else if (event->kind == EVENT_LEVEL_WON)
        save_win(app, event);
}

static void update(App *app, int ticks)
{
    follow_play(app);
    if (app_watch_is_due(app, ticks))
        watch_file(app);
    if (app_game(app)->mode == MODE_HEADWATERS)
        app->dirty |= preview_update(headwaters_of(app_game(app)));
}

static bool is_busy(const App *app)
{
    const Game *game = app_game(app);
    return game->mode == MODE_HEADWATERS && preview_is_running(headwaters_of(game));
}

static void close_levels(App *app)
{
    draft_keeper_free(&service_of(app)->drafts);
}

const Service levels_service = {
    .state_size = sizeof(LevelService),
    .start = start,
    .close = close_levels,
    .on_input = on_input,
    .on_event = on_event,
    .update = update,
    .is_busy = is_busy,
};
