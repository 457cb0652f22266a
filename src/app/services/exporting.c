/* Carries out the export panel's choice, in the background, on a copy of the map. */
#include "app/app.h"
#include "app/map_spec.h"
#include "app/new_files.h"
#include "base/maths.h"
#include "export/export.h"
#include "export/presets.h"
#include "game/screens/export_panel.h"
#include "platform/host.h"
#include "platform/jobs.h"

#include <stdio.h>

typedef struct {
    Task task;
    MapFile file;
    View look;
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

/* Beside the map, and under its whole name: the export of an edited copy says so. */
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
    const ExportChoice *choice = export_choice_of(game);
    const ExportPreset *preset = export_preset(choice->preset);
    if (!choose_path(export->path, document, preset, error) ||
        !map_file_copy(&export->file, &document->file, error))
        return false;
    export->options = (ExportOptions){.layer = preset->layer, .engine = preset->engine};
    if (choice->in_view)
        export->options.area = area_in_view(&game->view.camera, &document->file.map);
    export->look.palettes = game->view.palettes;
    export->look.drape = game->view.drape;
    export->look.scenery = game->view.scenery;
    export->look.rivers = game->view.rivers;
    task_start(&export->task, write_export, export);
    return true;
}

static void on_event(App *app, const Event *event)
{
    Error error;
    if (event_requests(event, &export_actions[EXPORT_START]) && !task_is_running(&export_of(app)->task) &&
        !start_export(app, &error))
        game_report(app_game(app), &error);
}

static void update(App *app, int ticks)
{
    Export *export = export_of(app);
    ExportStatus *status = &app->status.export;
    if (task_poll(&export->task)) {
        char path[PATH_SIZE] = "";
        if (export->ok)
            host_deliver_file(path, export->path);
        SDL_utf8strlcpy(status->path, path, sizeof status->path);
        status->summary = export->summary;
        if (export->ok)
            game_notify(app_game(app), "Exported as %s", path);
        else
            game_report(app_game(app), &export->error);
        app->dirty = true;
    }
    status->running = task_is_running(&export->task);
    status->progress = (float)export->task.progress.thousandths / 1000;
    app->dirty |= status->running && app_watch_is_due(app, ticks);
}

static bool is_busy(const App *app)
{
    return task_is_running(&export_of(app)->task);
}

/* The player asked for the file, so it is finished even on the way out. */
static void finish(App *app)
{
    task_wait(&export_of(app)->task);
}

const Service exporting_service = {.state_size = sizeof(Export),
                                   .close = finish,
                                   .on_event = on_event,
                                   .update = update,
                                   .is_busy = is_busy};
