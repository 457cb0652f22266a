/* Keeps each level that the player is sent, and its best win. Lists the shelf, with a picture of each level.
 */
#include "base/memory.h"
#include "headwaters/editor/editor.h"
#include "headwaters/editor/my_levels.h"
#include "headwaters/editor/service.h"
#include "headwaters/land_boards.h"
#include "headwaters/sharing/level_code.h"

#include <string.h>

enum { LAND_LEVEL_SIDE = 12 };

typedef struct {
    uint64_t key; /* of the board that it shows, or that could not be drawn */
    Target picture;
} LevelThumbnail;

typedef struct {
    Shelf shelf;   /* as it was when the list opened */
    bool *deleted; /* owned; for each of those */
    LevelThumbnail thumbnails[LEVELS_A_PAGE];

    int openings_seen;
    bool plays_received, was_file, is_win_noted;
    KeptLevel received; /* the last level that came as a code or a file */
} MyLevelsService;

static MyLevelsService *service_of(const App *app)
{
    return app->service_states[SERVICE_MY_LEVELS];
}

/* Returns false if the shelf has no level with the same code. */
static bool find_on_shelf(KeptLevel *found, const Level *level)
{
    const LevelCode code = level_code(level);
    const uint64_t board = board_hash(&level->board);
    Shelf shelf = {0};
    shelf_read(&shelf);
    size_t i = 0;
    while (i < shelf.count && (board_hash(&shelf.items[i].level.board) != board ||
                               strcmp(level_code(&shelf.items[i].level).text, code.text) != 0))
        i++;
    const bool is_found = i < shelf.count;
    if (is_found)
        *found = shelf.items[i];
    shelf_free(&shelf);
    return is_found;
}

static void receive(App *app, const Level *level, bool is_file)
{
    MyLevelsService *service = service_of(app);
    KeptLevel *kept = &service->received;
    /* A file that is reloaded as someone works on it keeps one place in the list. */
    const bool is_reloaded = is_file && service->was_file && strcmp(kept->level.title, level->title) == 0;
    service->was_file = false;
    if (find_on_shelf(kept, level))
        return;
    if (!is_reloaded)
        *kept = (KeptLevel){.is_sent = true};
    kept->level = *level;
    kept->best = 0;
    service->was_file = is_file;
    Error notice, error;
    report_shelf_trouble(app, shelf_store(kept, &notice, &error), &notice, &error);
}

static void follow_play(App *app)
{
    MyLevelsService *service = service_of(app);
    const Game *game = app_game(app);
    const Headwaters *board = headwaters_of(game);
    if (game->mode != MODE_HEADWATERS)
        return;
    if (service->openings_seen != board->openings) {
        service->openings_seen = board->openings;
        service->plays_received = board->kind == BOARD_FILE || board->origin == &sent_origin;
        service->is_win_noted = false;
        if (service->plays_received)
            receive(app, &board->play.level, board->kind == BOARD_FILE);
    }
    Error notice, error;
    if (service->plays_received && board->play.won && !service->is_win_noted)
        report_shelf_trouble(app,
                             shelf_note_win(&service->received, play_spent(&board->play), &notice, &error),
                             &notice, &error);
    service->is_win_noted = board->play.won;
}

static void show_page(App *app, int page)
{
    const MyLevelsService *service = service_of(app);
    MyLevels *list = my_levels_of(app_game(app));
    const int count = (int)service->shelf.count;
    list->page_count = max_int((count + LEVELS_A_PAGE - 1) / LEVELS_A_PAGE, 1);
    list->page = wrap(page, list->page_count);
    const int first = list->page * LEVELS_A_PAGE;
    list->row_count = min_int(count - first, LEVELS_A_PAGE);
    for (int i = 0; i < list->row_count; i++)
        list->rows[i] =
            (ListedLevel){service->shelf.items[first + i], .is_deleted = service->deleted[first + i]};
    app->dirty = true;
}

static void open_list(App *app)
{
    MyLevelsService *service = service_of(app);
    app_stop_recording(app); /* a replay never reads the player's files */
    shelf_read(&service->shelf);
    free(service->deleted);
    service->deleted = allocate(service->shelf.count, sizeof *service->deleted);
    show_page(app, 0);
    game_open_screen(app_game(app), SCREEN_MY_LEVELS);
}

static void toggle_deleted(App *app, int row)
{
    MyLevelsService *service = service_of(app);
    const int page = my_levels_of(app_game(app))->page, index = page * LEVELS_A_PAGE + row;
    KeptLevel *kept = &service->shelf.items[index];
    Error notice, error;
    const bool changed =
        service->deleted[index] ? shelf_store(kept, &notice, &error) : shelf_remove(kept, &notice, &error);
    service->deleted[index] ^= changed;
    report_shelf_trouble(app, changed, &notice, &error);
    show_page(app, page);
}

static void open_row(App *app, const KeptLevel *kept, bool plays)
{
    if (plays && kept->is_sent && !board_lack(&kept->level.board)) {
        open_sent_level(app_game(app), &kept->level);
        return;
    }
    editing_begin(app, kept->is_sent ? &(KeptLevel){.level = kept->level} : kept);
    if (plays)
        app_send(app, editor_command(EDITOR_TRY, 0));
}

static void start_level(App *app, bool from_land)
{
    KeptLevel fresh = {0};
    level_init_starter(&fresh.level);
    if (from_land)
        board_of_land_in_view(&fresh.level.board, app_game(app), LAND_LEVEL_SIDE);
    if (board_land_count(&fresh.level.board) > 0)
        editing_begin(app, &fresh);
    else
        editor_refuse(app_game(app), "There is only sea in view");
}

static void carry_out(App *app, const Command *request)
{
    const MyLevels *list = my_levels_of(app_game(app));
    const ptrdiff_t action = request->action - my_levels_actions;
    const int row = request->x;
    if (action == MY_LEVELS_NEW || action == MY_LEVELS_FROM_LAND)
        start_level(app, action == MY_LEVELS_FROM_LAND);
    else if (action == MY_LEVELS_PREVIOUS_PAGE || action == MY_LEVELS_NEXT_PAGE)
        show_page(app, list->page + argument(request));
    else if (row >= 0 && row < list->row_count && action == MY_LEVELS_DELETE)
        toggle_deleted(app, row);
    else if (row >= 0 && row < list->row_count)
        open_row(app, &list->rows[row].kept, action == MY_LEVELS_PLAY);
    app->dirty = true;
}

static void on_event(App *app, const Event *event)
{
    if (event_requests(event, &headwaters_actions[HEADWATERS_MY_LEVELS]) ||
        event_requests(event, &editor_actions[EDITOR_MY_LEVELS]))
        open_list(app);
    else if (event->kind == EVENT_REQUEST && group_holds(&my_levels_screen.actions, event->request.action))
        carry_out(app, &event->request);
}

/* It borrows the app's renderer, so a frame must follow. */
static void draw_thumbnail(App *app, Target *target, const Board *board)
{
    struct {
        Trial trial;
        BoardView view;
    } *scene = allocate(1, sizeof *scene);
    trial_run(&scene->trial, board, &board->blocks);
    board_view_init(&scene->view, board, &board->blocks, &scene->trial.water);
    const Frame frame = {
        .stage = {&board_stage, &scene->view}, .size = {THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT}, .no_sky = true};
    Error ignored;
    if (!target_ensure(target, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, GL_RGBA8, &ignored) ||
        !renderer_draw(&app->renderer, &frame, target, &ignored))
        target_free(target);
    free(scene);
    app->dirty = true;
}

/* Draws at most one. */
static void update_thumbnails(App *app, bool may_draw)
{
    MyLevels *list = my_levels_of(app_game(app));
    for (int i = 0; i < list->row_count; i++) {
        const Board *board = &list->rows[i].kept.level.board;
        LevelThumbnail *thumbnail = &service_of(app)->thumbnails[i];
        const uint64_t key = board_hash(board) + board->biome;
        if (thumbnail->key != key && may_draw) {
            thumbnail->key = key;
            draw_thumbnail(app, &thumbnail->picture, board);
            may_draw = false;
        }
        list->rows[i].picture = thumbnail->key == key ? thumbnail->picture.texture : 0;
    }
}

static void update(App *app, int ticks)
{
    follow_play(app);
    if (game_shows_screen(app_game(app), SCREEN_MY_LEVELS))
        update_thumbnails(app, ticks > 0);
}

static void forget_thumbnails(App *app)
{
    for (int i = 0; app->context.gl && i < LEVELS_A_PAGE; i++) {
        target_free(&service_of(app)->thumbnails[i].picture);
        service_of(app)->thumbnails[i].key = 0;
    }
}

static void on_input(App *app, const SDL_Event *input)
{
    if (input->type == SDL_RENDER_DEVICE_RESET)
        forget_thumbnails(app);
}

static void close_list(App *app)
{
    forget_thumbnails(app);
    shelf_free(&service_of(app)->shelf);
    free(service_of(app)->deleted);
}

const Service my_levels_service = {
    .state_size = sizeof(MyLevelsService),
    .close = close_list,
    .on_input = on_input,
    .on_event = on_event,
    .update = update,
};
