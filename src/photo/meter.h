/* Runs the parallel loops of one long job, and reports them as a single Progress. */
#pragma once

#include "platform/jobs.h"

typedef struct {
    Progress *progress; /* may be NULL */
    Error *error;
    float done; /* from 0 to 1 */
} Meter;

/* A parallel_for that is `share` of the whole job. Once cancelled, it skips what is left and fails. */
bool meter_run(Meter *meter, float share, int count, ParallelBody *body, void *data);

/* The same over rows, a few at a time. */
bool meter_run_rows(Meter *meter, float share, int rows, void (*work)(void *data, int y), void *data);
