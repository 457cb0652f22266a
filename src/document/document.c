/* Opens documents, at once or in the background. */
#include "document/document.h"

#include "base/maths.h"
#include "base/memory.h"
#include "platform/jobs.h"
#include "platform/process.h"
#include "stage/camera.h"

static const float VISIBLE_BOXES =
    0.125F; /* the smallest height step that shows in the default view, in boxes */

/* One call for a band's rows costs far less than a fault for each page. */
static void prefault_band(const Pyramid *pyramid, int band)
{
    for (int level = 1; level <= 2 && level < pyramid->count; level++) {
        const Heightmap *map = &pyramid->levels[level];
        const int most = PYRAMID_BAND_ROWS >> level, rows = min_int(most, map->height - band * most);
        pages_prefault(map->samples + heightmap_index(map, 0, band * most),
                       heightmap_index(map, 0, rows) * sizeof *map->samples);
    }
}

/* The survey, which is the longest part, and then each band of the pyramid. */
static void prepare_part(void *shared, int part)
{
    Terrain *terrain = shared;
    if (part == 0) {
        terrain->survey = survey_of(&terrain->map);
        return;
    }
    prefault_band(&terrain->pyramid, part - 1);
    pyramid_fill_band(&terrain->pyramid, part - 1);
}

/* As terrain_init, on every core. */
static bool prepare_terrain(Terrain *terrain, const Heightmap *map, Error *error)
{
    terrain->map = *map;
    if (!pyramid_allocate(&terrain->pyramid, map, error))
        return false;
    parallel_for(1 + pyramid_band_count(&terrain->pyramid), prepare_part, terrain);
    pyramid_fill_top(&terrain->pyramid);
    return terrain_finish(terrain, error);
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
    if (prepare_terrain(&document->terrain, &file->map, error)) {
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
        document->settings.glimpse = NULL;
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
    MapSettings settings = loader->settings;
    settings.glimpse = loader->glimpse;
    loader->document = document_open(loader->spec, &settings, progress, &loader->error);
    return false;
}

void loader_start(Loader *loader, const char *spec, const MapSettings *settings)
{
    loader_cancel(loader);
    snprintf(loader->spec, sizeof loader->spec, "%s", spec);
    loader->settings = *settings;
    if (loader->glimpse)
        glimpse_clear(loader->glimpse);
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
