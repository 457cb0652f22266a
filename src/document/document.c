/* Opens documents, at once or in the background. */
#include "document/document.h"

#include "base/memory.h"
#include "platform/jobs.h"
#include "stage/camera.h"

static const float VISIBLE_BOXES =
    0.125F; /* the smallest height step that shows in the default view, in boxes */

typedef struct {
    Terrain *terrain;
    Error *error;
    bool ok;
} TerrainJob;

/* The two halves of terrain_init. Each reads the whole map, so they are worth running side by side. */
static void prepare_half(void *shared, int half)
{
    TerrainJob *job = shared;
    Terrain *terrain = job->terrain;
    if (half == 0)
        job->ok = pyramid_init(&terrain->pyramid, &terrain->map, job->error);
    else
        terrain->survey = survey_of(&terrain->map);
}

/* Edits would change the guess, and must not move the sea level of a save or an export. */
static void pin_guessed_sea(Document *document)
{
    Ground *ground = &document->file.map.ground;
    if (ground->sea_source)
        return;
    ground->sea = document->terrain.survey.sea;
    ground->sea_source = FACT_GUESSED;
}

Document *document_from_file(const char *spec, const MapFile *file, Error *error)
{
    Document *document = allocate(1, sizeof *document);
    snprintf(document->spec, sizeof document->spec, "%s", spec);
    document->history.budget = UNDO_DEFAULT_BUDGET;
    document->file = *file;
    document->terrain.map = file->map;
    TerrainJob job = {&document->terrain, error, false};
    parallel_for(2, prepare_half, &job);
    if (job.ok && terrain_finish(&document->terrain, error)) {
        pin_guessed_sea(document);
        document->file.visible_step =
            VISIBLE_BOXES / survey_play_relief(&document->terrain.survey, &file->map, DEFAULT_GRID);
        return document;
    }
    error_prefix(error, spec);
    document_free(document);
    return NULL;
}

Document *document_open(const char *spec, const MapSettings *settings, Progress *progress, Error *error)
{
    const uint64_t stamp = map_spec_is_file(spec) ? file_stamp(spec) : 0;
    MapFile file;
    if (!map_spec_open(&file, spec, settings, progress, error))
        return NULL;
    Document *document = document_from_file(spec, &file, error);
    if (document) {
        document->stamp = stamp;
        document->settings = *settings;
    }
    return document;
}

Document *document_restore(const RestoreRequest *request, Restoration *restoration, Progress *progress,
                           Error *error)
{
    MapFile file;
    if (!restore_map(&file, restoration, request, progress, error))
        return NULL;
    Document *document = document_from_file(restoration->header.map, &file, error);
    if (!document) {
        change_log_free(&restoration->changes);
        return NULL;
    }
    document->stamp = restoration->stamp;
    document->settings = restoration->settings;
    document->history.changes = restoration->changes;
    restoration->changes = (ChangeLog){0};
    undo_mark_saved(&document->history, UNDO_NO_STATE);
    return document;
}

void document_free(Document *document)
{
    if (!document)
        return;
    undo_free(&document->history);
    terrain_free(&document->terrain);
    map_file_free(&document->file);
    free(document);
}

static bool run_loader(void *data, Progress *progress)
{
    Loader *loader = data;
    loader->document = document_open(loader->spec, &loader->settings, progress, &loader->error);
    return false;
}

void loader_start(Loader *loader, const char *spec, const MapSettings *settings)
{
    loader_cancel(loader);
    snprintf(loader->spec, sizeof loader->spec, "%s", spec);
    loader->settings = *settings;
    task_start(&loader->task, run_loader, loader);
}

void loader_cancel(Loader *loader)
{
    task_cancel(&loader->task);
    document_free(loader->document);
    loader->document = NULL;
}

Document *loader_finish(Loader *loader, Error *error)
{
    task_wait(&loader->task);
    Document *document = loader->document;
    if (!document)
        *error = loader->error;
    loader->document = NULL;
    return document;
}
