#include "formats/row_queue.h"

#include "base/memory.h"

/* Each batch starts a task, so it must be large enough to be worth one. */
enum { BATCH_BYTES = 1 << 21, CELLS_WORTH_A_TASK = 1 << 19 };

static void drain(const RowQueue *queue, RowBatch *batch)
{
    for (int i = 0; i < batch->count; i++)
        raster_put(queue->raster, batch->runs[i], batch->pixels + (size_t)i * queue->pitch);
    batch->count = 0;
}

static bool drain_step(void *data, Progress *progress)
{
    (void)progress;
    RowQueue *queue = data;
    drain(queue, &queue->draining);
    return false;
}

static RowBatch new_batch(const RowQueue *queue)
{
    return (RowBatch){.pixels = allocate((size_t)queue->batch_rows, queue->pitch),
                      .runs = allocate((size_t)queue->batch_rows, sizeof(Run))};
}

static void free_batch(RowBatch *batch)
{
    free(batch->pixels);
    free(batch->runs);
}

static void start(RowQueue *queue, Raster *raster)
{
    queue->raster = raster;
    queue->in_background = heightmap_cells(&raster->map) >= CELLS_WORTH_A_TASK && jobs_thread_count() > 1;
    queue->pitch = (size_t)raster->layout.width * raster_pixel_size(&raster->layout);
    queue->batch_rows = queue->in_background ? 1 + (int)(BATCH_BYTES / queue->pitch) : 1;
    queue->filling = new_batch(queue);
    queue->draining = new_batch(queue);
}

static void hand_over(RowQueue *queue)
{
    if (!queue->in_background) {
        drain(queue, &queue->filling);
        return;
    }
    task_wait(&queue->task);
    const RowBatch emptied = queue->draining;
    queue->draining = queue->filling;
    queue->filling = emptied;
    task_start(&queue->task, drain_step, queue);
}

void *row_queue_next(RowQueue *queue, Raster *raster, Run run)
{
    if (!queue->raster)
        start(queue, raster);
    RowBatch *batch = &queue->filling;
    if (batch->count == queue->batch_rows)
        hand_over(queue);
    batch->runs[batch->count] = run;
    return batch->pixels + (size_t)batch->count++ * queue->pitch;
}

void row_queue_finish(RowQueue *queue)
{
    task_wait(&queue->task);
    drain(queue, &queue->filling);
    free_batch(&queue->filling);
    free_batch(&queue->draining);
    *queue = (RowQueue){0};
}
