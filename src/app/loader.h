/* Opens a document in the background. */
#pragma once

#include "app/document.h"
#include "platform/jobs.h"

/* Starts as {0}. */
typedef struct {
    Task task;
    char spec[PATH_SIZE];
    MapSettings settings;
    Document *document;
    Error error;
} Loader;

/* Any earlier load is cancelled. */
void loader_start(Loader *loader, const char *spec, const MapSettings *settings);
void loader_cancel(Loader *loader);

/* Waits for the load, and hands over its document; NULL if it failed. task_poll tells when not to wait. */
Document *loader_finish(Loader *loader, Error *error);
