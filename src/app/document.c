#include "app/document.h"

#include "base/memory.h"
#include "platform/jobs.h"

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

Document *document_open(const char *spec, const MapSettings *settings, Progress *progress, Error *error)
{
    Document *document = allocate(1, sizeof *document);
    snprintf(document->spec, sizeof document->spec, "%s", spec);
    document->stamp = map_spec_is_file(spec) ? file_stamp(spec) : 0;
    document->history.budget = UNDO_DEFAULT_BUDGET;
    if (!map_spec_open(&document->file, spec, settings, progress, error)) {
        free(document);
        return NULL;
    }

    document->terrain.map = document->file.map;
    TerrainJob job = {&document->terrain, error, false};
    parallel_for(2, prepare_half, &job);
    if (job.ok)
        return document;
    error_prefix(error, spec);
    document_free(document);
    return NULL;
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
