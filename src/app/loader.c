#include "app/loader.h"

static bool load(void *data, Progress *progress)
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
    task_start(&loader->task, load, loader);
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
