/* What the editor needs from the world: its draft on disk, the prover's thread, the clipboard, a file. */
#include "headwaters/editor/service.h"

#include "document/file_names.h"
#include "headwaters/editor/editor.h"
#include "headwaters/hud/hud.h"
#include "headwaters/sharing/level_writer.h"
#include "headwaters/sharing/service.h"
#include "platform/host.h"
#include "platform/jobs.h"

/* The blocks that the prover tries, where neither a limit nor a par says how far to look. */
enum { SEARCH_DEPTH = 6 };

typedef struct {
    KeptLevel draft; /* as it was last stored */
    int changes_stored;
    bool is_failing; /* to store it, which is said only once */
    Task task;
    Prover *prover; /* NULL unless the task is running */
} EditorService;

static EditorService *service_of(const App *app)
{
    return app->service_states[SERVICE_EDITOR];
}

void report_shelf_trouble(App *app, bool succeeded, const Error *notice, const Error *error)
{
    if (!succeeded || *notice->message)
        game_report(app_game(app), succeeded ? notice : error);
    app->dirty = true;
}

/* A win stands only while the board is the one that was won. */
static void update_draft(KeptLevel *draft, const Level *level)
{
    if (board_hash(&draft->level.board) != board_hash(&level->board))
        draft->best = 0;
    draft->level = *level;
}

static void store_draft(App *app)
{
    EditorService *service = service_of(app);
    const Editor *editor = editor_of(app_game(app));
    update_draft(&service->draft, &editor->level);
    service->changes_stored = editor->changes;
    Error notice, error;
    const bool stored = shelf_store(&service->draft, &notice, &error);
    if (stored || !service->is_failing)
        report_shelf_trouble(app, stored, &notice, &error);
    service->is_failing = !stored;
}

static void store_any_change(App *app)
{
    if (editor_of(app_game(app))->changes != service_of(app)->changes_stored)
        store_draft(app);
}

static void discard_prover(App *app)
{
    EditorService *service = service_of(app);
    task_cancel(&service->task);
    prover_destroy(service->prover);
    service->prover = NULL;
}

void editing_begin(App *app, const KeptLevel *kept)
{
    EditorService *service = service_of(app);
    store_any_change(app);
    discard_prover(app);
    app_stop_recording(app); /* a replay could not come by the level */
    service->draft = *kept;
    service->changes_stored = 0;
    editor_open(app_game(app), &service->draft.level);
    app->dirty = true;
}

/* Free play has no puzzle to spoil, so it is taken as it has been dug. */
static void edit_board_in_play(App *app)
{
    Game *game = app_game(app);
    const Headwaters *board = headwaters_of(game);
    if (headwaters_plays_guest(game, &editor_origin)) {
        app_send(app, editor_command(EDITOR_RESUME, 0));
        return;
    }
    KeptLevel copy = {.level = board->play.level};
    if (board->kind == BOARD_FREE_PLAY)
        copy.level.board.blocks = board->play.blocks;
    editing_begin(app, &copy);
}

static void take_win(App *app, int spent)
{
    Game *game = app_game(app);
    Play *play = &headwaters_of(game)->play;
    KeptLevel *draft = &service_of(app)->draft;
    if (headwaters_plays_guest(game, &editor_origin) && play->won &&
        editor_offer_solution(game, &play->blocks)) {
        play->level = editor_of(game)->level;
        game_notify(game, "That sets its par at %d", moves_in(&play->level.board, spent));
    }
    update_draft(draft, &editor_of(game)->level);
    draft->best = draft->best > 0 ? min_int(draft->best, spent) : spent;
    store_draft(app);
}

static void start_search(App *app)
{
    EditorService *service = service_of(app);
    Editor *editor = editor_of(app_game(app));
    const Board *board = &editor->level.board;
    const int par = level_par(&editor->level);
    const int max_cost = editor->level.par > 0 ? par
                         : board->limit > 0    ? board->limit
                                               : max_int(par, SEARCH_DEPTH);
    discard_prover(app);
    editor->search =
        (Search){SEARCH_RUNNING, board_hash(board), .max_cost = max_cost, .par_before = editor->level.par};
    service->prover = prover_create(
        board,
        (ProofRequest){.parallel = parallel_for, .workers = jobs_thread_count(), .max_cost = max_cost});
    task_start(&service->task, prover_step, service->prover);
}

static void end_search(App *app)
{
    EditorService *service = service_of(app);
    Editor *editor = editor_of(app_game(app));
    task_cancel(&service->task);
    Proof *proof = &editor->search.proof;
    *proof = *prover_proof(service->prover);
    proof->solutions = proof->proved ? proof->solutions : 0;
    editor->search.stage = SEARCH_ENDED;
    if (proof->solutions > 0)
        editor_offer_solution(app_game(app), &proof->answers[0]);
    discard_prover(app);
    app->dirty = true;
}

static void follow_search(App *app)
{
    EditorService *service = service_of(app);
    Game *game = app_game(app);
    Editor *editor = editor_of(game);
    const bool is_at_work = game->mode == MODE_EDITOR || headwaters_plays_guest(game, &editor_origin);
    if (!is_at_work || editor_search_stage(editor) != SEARCH_RUNNING) {
        editor->search.stage = SEARCH_NONE;
        discard_prover(app);
    } else if (task_poll(&service->task)) {
        end_search(app);
    } else {
        const float progress = (float)service->task.progress.thousandths / 1000;
        app->dirty |= progress != editor->search.progress;
        editor->search.progress = progress;
    }
}

static void ask_for_line(App *app, LevelLine line)
{
    Game *game = app_game(app);
    Level level = editor_of(game)->level;
    size_t size;
    char *text = line_of(&level, line, &size);
    if (host_ask_text(line_name(line), text, size))
        editor_set_line(game, line, text, false);
    else
        open_words_dialog(game, line);
}

static void save_file(App *app)
{
    Game *game = app_game(app);
    const Level *level = &editor_of(game)->level;
    const char *lack = board_lack(&level->board);
    if (lack) {
        editor_refuse(game, lack); /* the file would not open */
        return;
    }
    char stem[LEVEL_STEM_SIZE], path[PATH_SIZE];
    Text text = {0};
    Error error;
    level_file_stem(stem, level);
    level_text_append(&text, level);
    if (new_file_path(path, "", stem, ".txt", &error) &&
        (file_write_text(path, FILE_KEEP_EXISTING, text.chars, &error) || fail_within(&error, path)))
        app_announce_file(app, "Saved as", path);
    else
        game_report(game, &error);
    text_free(&text);
}

static void carry_out(App *app, const Command *request)
{
    const Action *action = request->action;
    if (action == &editor_actions[EDITOR_SEARCH])
        (editor_search_stage(editor_of(app_game(app))) == SEARCH_RUNNING ? end_search : start_search)(app);
    else if (action == &editor_actions[EDITOR_COPY_LINK])
        sharing_copy_level(app, &editor_of(app_game(app))->level);
    else if (action == &editor_actions[EDITOR_WORDS])
        ask_for_line(app, (LevelLine)wrap(request->x, LINE_COUNT));
    else if (action == &editor_actions[EDITOR_SAVE])
        save_file(app);
    app->dirty = true;
}

static void on_event(App *app, const Event *event)
{
    const ModeId mode = app_game(app)->mode;
    if (event->kind == EVENT_GUEST_WON && event->guest.origin == &editor_origin)
        take_win(app, event->guest.spent);
    else if (event_requests(event, &headwaters_actions[HEADWATERS_EDIT]) && mode == MODE_HEADWATERS)
        edit_board_in_play(app);
    else if (event->kind == EVENT_REQUEST && mode == MODE_EDITOR)
        carry_out(app, &event->request);
}

static void update(App *app, int ticks)
{
    (void)ticks;
    if (service_of(app)->prover)
        follow_search(app);
    if (!editor_of(app_game(app))->stroke.open)
        store_any_change(app);
}

static bool is_busy(const App *app)
{
    return task_is_running(&service_of(app)->task);
}

static void close_editor(App *app)
{
    discard_prover(app);
    store_any_change(app);
}

const Service editor_service = {
    .state_size = sizeof(EditorService),
    .close = close_editor,
    .on_event = on_event,
    .update = update,
    .is_busy = is_busy,
};
