/* Carries rows from a decoder to the raster. For a large map a background task puts them there, so that the
 * decoder, which cannot be split, waits neither for conversion nor for fresh pages of memory. */
#pragma once

#include "formats/raster.h"
#include "platform/jobs.h"

typedef struct {
    uint8_t *pixels; /* owned, as is `runs` */
    Run *runs;
    int count;
} RowBatch;

/* Starts as {0}, and must not move once it is in use. */
typedef struct {
    Raster *raster;
    size_t pitch;
    int batch_rows;
    bool in_background;
    RowBatch filling, draining; /* the decoder's and the task's; they swap when the first is full */
    Task task;
} RowQueue;

/* Room for a whole stored row. The run's pixels must be there by the next call to either function. */
void *row_queue_next(RowQueue *queue, Raster *raster, Run run);

/* Waits until every run is in the raster, and leaves the queue as it started. */
void row_queue_finish(RowQueue *queue);
