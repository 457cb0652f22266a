/* Says what the export panel's choices would write, and writes it, in the background, from a copy of the map.
 */
#include "document/service.h"
#include "app/report.h"
#include "base/maths.h"
#include "document/file_names.h"
#include "platform/host.h"
#include "platform/jobs.h"
#include "screens/export/panel.h"
#include "sculpt/sculpt.h"

#include <stdio.h>
#include <stdlib.h>

/* A forecast may read every cell of the frame, so that of a larger one waits until the frame holds still. */
enum { QUICK_CELLS = 4 << 20, REST_TICKS = 10 };
enum { MAX_LISTED_FILES = 12 };

/* The panel's choices, as export_write takes them. */
typedef struct {
    const ExportPreset *preset;
    ExportOptions options;
    bool is_bundle;
    float relief; /* times the scenery's */
} Order;

typedef struct {
    uint64_t forecast_key; /* of the land and its scenery at the last forecast */
    CellRect resting_frame;
    int rest_ticks;

    bool is_requested; /* but not started, since erosion is still running */
    Order order;
    bool map_is_gone; /* another has been opened since it began */
    bool is_stopped, got_quit_signal;

    Task task;
    MapFile file;
    View look;
    Drape drape; /* a copy, as the next map will change the session's */
    char path[PATH_SIZE];

    bool ok;
    Summary summary;
    Error error;
} Export;

static Export *export_of(const App *app)
{
    return app->service_states[SERVICE_EXPORTING];
}

static Order order_of(const Game *game)
{
    const ExportPanel *panel = export_panel_of(game);
    double values[EXPORT_FIELD_COUNT];
    for (int i = 0; i < EXPORT_FIELD_COUNT; i++)
        values[i] = export_panel_has_field(panel, i) ? panel->values[i] : 0;
    const ExportPreset *preset = export_preset(panel->preset);
    Order order = {.preset = preset,
                   .options = {.area = frame_is_whole(&panel->frame) ? (CellRect){0} : panel->frame.cells,
                               .layer = preset->layer,
                               .engine = preset->engine,
                               .model_size = values[EXPORT_SIZE],
                               .base = values[EXPORT_BASE]},
                   .is_bundle = preset->engine && panel->has_textures,
                   .relief = 1};
    if (values[EXPORT_COLUMNS] * values[EXPORT_ROWS] > 1)
        order.options.tiles = (Size){(int)values[EXPORT_COLUMNS], (int)values[EXPORT_ROWS]};
    if (game->terrain->map.ground.cell_source)
        order.options.exaggeration = values[EXPORT_EXAGGERATION];
    else if (values[EXPORT_EXAGGERATION] > 0)
        order.relief = (float)values[EXPORT_EXAGGERATION];
    return order;
}

static void take_look(View *look, Drape *drape, const App *app, const Order *order)
{
    const View *view = &app_game(app)->view;
    *drape = app->session->laid_drape;
    look->palettes = view->palettes;
    look->drape = view->drape ? drape : NULL;
    look->scenery = view->scenery;
    look->scenery.relief *= order->relief;
}

static bool write_export(void *data, Progress *progress)
{
    Export *export = data;
    export->ok = export_write(&export->file, export->path, &export->order.options, &export->look,
                              &export->summary, progress, &export->error);
    return false;
}

/* The user folder is hidden, so an export would be hard to find there. */
static bool has_folder_of_its_own(const char *map)
{
    char hidden[PATH_SIZE];
    return map_spec_is_file(map) &&
           !(path_in_user_folder(hidden, path_name(map), &(Error){0}) && path_same_file(hidden, map));
}

/* Beside the map. An edited copy's suffix stays in the name. Many files go into one .zip, which a page can
 * hand over as one download. */
static bool choose_path(char path[PATH_SIZE], const Document *document, const Order *order, Error *error)
{
    const char *map = document_path(document);
    const char *copy = saved_copy_suffix(map) ? saved_copy_suffix(map) : path_extension(map);
    const Engine *engine = order->preset->engine;
    char suffix[128], extension[32] = ".zip", name[PATH_SIZE];
    snprintf(suffix, sizeof suffix, "%.*s%s%s", (int)(path_extension(map) - copy), copy,
             engine ? "-" : order->preset->suffix, engine ? engine->name : "");
    if (!order->is_bundle)
        snprintf(extension, sizeof extension, "%s%s",
                 engine ? engine->extensions[0] : order->preset->extension,
                 order->options.tiles.width > 0 ? ".zip" : "");
    new_file_name(name, document, suffix);
    return new_file_path(path, has_folder_of_its_own(map) ? map : "", name, extension, error);
}

static void list_contents(ExportOutlook *outlook, const char *path, const ExportOptions *options)
{
    const int count = outlook->forecast.file_count, listed = count > MAX_LISTED_FILES ? 4 : count;
    Text names = {0};
    for (int i = 0; i < listed; i++) {
        char name[PATH_SIZE];
        export_file_name(name, &outlook->forecast, path, options, i);
        text_append(&names, "%s%s", i ? list_separator(i, i + 1 == count, " and ") : "It holds ", name);
    }
    if (listed < count)
        text_append(&names, " and %d more", count - listed);
    SDL_utf8strlcpy(outlook->contents, names.chars ? names.chars : "", sizeof outlook->contents);
    text_free(&names);
}

static void forecast(App *app)
{
    const Document *document = app->session->document;
    const Order order = order_of(app_game(app));
    ExportOutlook *outlook = &export_panel_of(app_game(app))->outlook;
    *outlook = (ExportOutlook){.is_fresh = true};
    app->dirty = true;
    View look = {0};
    Drape drape;
    take_look(&look, &drape, app, &order);
    char path[PATH_SIZE];
    if (!choose_path(path, document, &order, &outlook->refusal) ||
        !export_forecast(&outlook->forecast, &document->file, &document->terrain, path, &order.options, &look,
                         &outlook->refusal))
        return;
    *outlook->refusal.message = '\0';
    SDL_utf8strlcpy(outlook->name, path_name(path), sizeof outlook->name);
    if (path_has_extension(path, ".zip"))
        list_contents(outlook, path, &order.options);
}

static void keep_forecast_fresh(App *app, int ticks)
{
    Export *export = export_of(app);
    const Game *game = app_game(app);
    ExportPanel *panel = export_panel_of(game);
    const bool is_shown = game_shows_screen(game, SCREEN_EXPORT_PANEL);
    const uint64_t key = scenery_key(&game->view.scenery) + game->terrain->edits;
    panel->outlook.is_fresh &= is_shown && key == export->forecast_key;
    export->forecast_key = key;

    const CellRect cells = panel->frame.cells;
    const bool has_moved = memcmp(&cells, &export->resting_frame, sizeof cells) != 0;
    const bool is_quick = (int64_t)(cells.x1 - cells.x0) * (cells.y1 - cells.y0) <= QUICK_CELLS;
    export->resting_frame = cells;
    export->rest_ticks = has_moved && !is_quick ? REST_TICKS : max_int(export->rest_ticks - ticks, 0);
    if (is_shown && !panel->outlook.is_fresh && (is_quick || export->rest_ticks == 0))
        forecast(app);
}

static bool start_export(App *app, Error *error)
{
    Export *export = export_of(app);
    const Document *document = app->session->document;
    if (!choose_path(export->path, document, &export->order, error) ||
        !map_file_copy(&export->file, &document->file, error))
        return false;
    take_look(&export->look, &export->drape, app, &export->order);
    task_start(&export->task, write_export, export);
    return true;
}

static bool is_exporting(const App *app)
{
    return export_of(app)->is_requested || task_is_running(&export_of(app)->task);
}

static void start_if_requested(App *app)
{
    Export *export = export_of(app);
    if (!export->is_requested || reshaping_is_under_way(app))
        return;
    export->is_requested = export->map_is_gone = export->is_stopped = export->ok = false;
    Error error;
    if (!start_export(app, &error))
        game_report(app_game(app), &error);
    app->dirty = true;
}

static void on_event(App *app, const Event *event)
{
    Export *export = export_of(app);
    Game *game = app_game(app);
    if (event_requests(event, &export_actions[EXPORT_STOP])) {
        export->is_requested = false;
        export->is_stopped = true;
        export->task.progress.cancelled = true;
    }
    if (!event_requests(event, &export_actions[EXPORT_START]) || is_exporting(app))
        return;
    export->is_requested = true;
    export->order = order_of(game);
    *export_panel_of(game)->path = '\0';
    if (reshaping_is_under_way(app))
        game_notify(game, "The export will start once this change is done");
    start_if_requested(app);
}

static void show_result(App *app)
{
    Export *export = export_of(app);
    ExportPanel *panel = export_panel_of(app_game(app));
    app->dirty = true;
    map_file_free(&export->file);
    if (!export->ok && export->is_stopped) {
        game_notify(app_game(app), "The export was stopped, and nothing was written");
        return;
    }
    if (!export->ok) {
        game_report(app_game(app), &export->error);
        map_switcher_of(app)->quitting = false; /* so that the player can read the error */
        return;
    }
    char path[PATH_SIZE];
    host_deliver_file(path, export->path);
    game_notify(app_game(app), "Exported as %s", path);
    if (map_switcher_of(app)->quitting)
        report(app_game(app)->notice.text);
    if (export->map_is_gone)
        return;
    SDL_utf8strlcpy(panel->path, path, sizeof panel->path);
    panel->summary = export->summary;
    panel->outlook.is_fresh = false; /* the next file needs another name */
}

static void update(App *app, int ticks)
{
    Export *export = export_of(app);
    ExportPanel *status = export_panel_of(app_game(app));
    if (task_poll(&export->task))
        show_result(app);
    start_if_requested(app);
    status->running = is_exporting(app);
    status->progress = (float)export->task.progress.thousandths / 1000;
    app->dirty |= status->running && app_watch_is_due(app, ticks);
    keep_forecast_fresh(app, ticks);
    const bool is_quitting = map_switcher_of(app)->quitting;
    if (task_is_running(&export->task) &&
        (is_quitting || !game_shows_screen(app_game(app), SCREEN_EXPORT_PANEL))) {
        app_show_task(app, is_quitting ? "Finishing" : "Exporting", path_name(export->path),
                      &export->task.progress);
        app->status.stop = &export_actions[EXPORT_STOP];
    }
}

static bool is_busy(const App *app)
{
    return is_exporting(app) ||
           (export_of(app)->rest_ticks > 0 && game_shows_screen(app_game(app), SCREEN_EXPORT_PANEL));
}

static void on_new_map(App *app)
{
    export_of(app)->map_is_gone = true;
    export_of(app)->is_requested = false;
}

static void on_input(App *app, const SDL_Event *input)
{
    export_of(app)->got_quit_signal |= input->type == SDL_QUIT;
}

/* Another map may open once the copy is taken, but the window stays until the file is written. */
static bool delays_leaving(const App *app)
{
    return export_of(app)->is_requested || (is_exporting(app) && map_switcher_of(app)->quitting);
}

/* A signal quits at once. Most of an export cannot be cancelled, and its thread uses the session, so the
 * process ends here, after every other service has closed. A file is written whole or not at all. */
static void finish(App *app)
{
    Export *export = export_of(app);
    if (!export->got_quit_signal || !is_exporting(app) || export->task.finished) {
        task_wait(&export->task);
        map_file_free(&export->file);
        return;
    }
    report("the export was stopped before its end");
    if (*app->failure.message)
        report(app->failure.message);
    _Exit(*app->failure.message ? EXIT_FAILURE : EXIT_SUCCESS);
}

const Service exporting_service = {.state_size = sizeof(Export),
                                   .close = finish,
                                   .on_new_map = on_new_map,
                                   .on_input = on_input,
                                   .on_event = on_event,
                                   .update = update,
                                   .is_busy = is_busy,
                                   .delays_leaving = delays_leaving};
