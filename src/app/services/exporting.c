/* Carries out the export panel's choice, in the background, on a copy of the map. */
#include "app/app.h"
#include "app/report.h"
#include "base/maths.h"
#include "document/file_names.h"
#include "document/map_spec.h"
#include "document/service.h"
#include "export/export.h"
#include "platform/host.h"
#include "platform/jobs.h"
#include "screens/screens.h"
#include "sculpt/sculpt.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    bool is_requested; /* but not started, since erosion is still running */
    int preset;
    CellRect area;    /* empty for the whole map */
    bool map_is_gone; /* another has been opened since it began */
    bool got_quit_signal;

    Task task;
    MapFile file;
    View look;
    Drape drape; /* a copy, as the next map will change the session's */
    ExportOptions options;
    char path[PATH_SIZE];

    bool ok;
    Summary summary;
    Error error;
} Export;

static Export *export_of(const App *app)
{
    return app->service_states[SERVICE_EXPORTING];
}

/* Where the view lies over the map's edge, this is the part round its middle. */
static CellRect area_in_view(const Camera *camera, const Heightmap *map)
{
    const Area view = camera->goal;
    const int width = (int)fmin(round(view.width), map->width),
              height = (int)fmin(round(view.height), map->height);
    const int x = clamp_int(wrap(llround(view.x) + width / 2, map->width) - width / 2, 0, map->width - width);
    const int y =
        clamp_int(wrap(llround(view.y) + height / 2, map->height) - height / 2, 0, map->height - height);
    return (CellRect){x, y, x + width, y + height};
}

static bool write_export(void *data, Progress *progress)
{
    Export *export = data;
    export->ok = export_write(&export->file, export->path, &export->options, &export->look, &export->summary,
                              progress, &export->error);
    map_file_free(&export->file);
    return false;
}

/* Beside the map. An edited copy's suffix stays in the name. */
static bool choose_path(char path[PATH_SIZE], const Document *document, const ExportPreset *preset,
                        Error *error)
{
    const char *map = document_path(document);
    const char *copy = saved_copy_suffix(map) ? saved_copy_suffix(map) : path_extension(map);
    const Engine *engine = preset->engine;
    char suffix[128], name[PATH_SIZE];
    snprintf(suffix, sizeof suffix, "%.*s%s%s", (int)(path_extension(map) - copy), copy,
             engine ? "-" : preset->suffix, engine ? engine->name : "");
    new_file_name(name, document, suffix);
    return new_file_path(path, map_spec_is_file(map) ? map : "", name,
                         engine ? engine->extensions[0] : preset->extension, error);
}

static bool start_export(App *app, Error *error)
{
    Export *export = export_of(app);
    const Game *game = app_game(app);
    const Document *document = app->session->document;
    const ExportPreset *preset = export_preset(export->preset);
    if (!choose_path(export->path, document, preset, error) ||
        !map_file_copy(&export->file, &document->file, error))
        return false;
    export->options = (ExportOptions){.layer = preset->layer, .engine = preset->engine, .area = export->area};
    export->look.palettes = game->view.palettes;
    export->drape = app->session->laid_drape;
    export->look.drape = game->view.drape ? &export->drape : NULL;
    export->look.scenery = game->view.scenery;
    task_start(&export->task, write_export, export);
    return true;
}

static void forget_result(App *app)
{
    *export_panel_of(app_game(app))->path = '\0';
    export_panel_of(app_game(app))->summary = (Summary){0};
}

static bool is_busy(const App *app)
{
    return export_of(app)->is_requested || task_is_running(&export_of(app)->task);
}

static void start_if_requested(App *app)
{
    Export *export = export_of(app);
    if (!export->is_requested || reshaping_is_under_way(app))
        return;
    export->is_requested = export->map_is_gone = false;
    Error error;
    if (!start_export(app, &error))
        game_report(app_game(app), &error);
    app->dirty = true;
}

static void on_event(App *app, const Event *event)
{
    if (!event_requests(event, &export_actions[EXPORT_START]) || is_busy(app))
        return;
    Export *export = export_of(app);
    Game *game = app_game(app);
    const ExportPanel *choice = export_panel_of(game);
    export->is_requested = true;
    export->preset = choice->preset;
    export->area = choice->in_view ? area_in_view(&game->view.camera, &game->terrain->map) : (CellRect){0};
    forget_result(app);
    if (reshaping_is_under_way(app))
        game_notify(game, "The export will start once this change is done");
    start_if_requested(app);
}

static void show_result(App *app)
{
    const Export *export = export_of(app);
    app->dirty = true;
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
    SDL_utf8strlcpy(export_panel_of(app_game(app))->path, path, sizeof export_panel_of(app_game(app))->path);
    export_panel_of(app_game(app))->summary = export->summary;
}

static void update(App *app, int ticks)
{
    Export *export = export_of(app);
    ExportPanel *status = export_panel_of(app_game(app));
    if (task_poll(&export->task))
        show_result(app);
    start_if_requested(app);
    status->running = is_busy(app);
    status->progress = (float)export->task.progress.thousandths / 1000;
    app->dirty |= status->running && app_watch_is_due(app, ticks);
    if (task_is_running(&export->task) && map_switcher_of(app)->quitting)
        app_show_task(app, "Finishing", path_name(export->path), &export->task.progress);
}

static void on_new_map(App *app)
{
    export_of(app)->map_is_gone = true;
    export_of(app)->is_requested = false;
    forget_result(app);
}

static void on_input(App *app, const SDL_Event *input)
{
    export_of(app)->got_quit_signal |= input->type == SDL_QUIT;
}

/* Another map may open once the copy is taken, but the window stays until the file is written. */
static bool delays_leaving(const App *app)
{
    return export_of(app)->is_requested || (is_busy(app) && map_switcher_of(app)->quitting);
}

/* A signal quits at once. Most of an export cannot be cancelled, and its thread uses the session, so the
 * process ends here, after every other service has closed. A file is written whole or not at all. */
static void finish(App *app)
{
    Export *export = export_of(app);
    if (!export->got_quit_signal || !is_busy(app) || export->task.finished) {
        task_wait(&export->task);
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
