#include "formats/row_queue.h"

#include "base/memory.h"

enum { BATCH_SIZE = 1 << 19, CELLS_WORTH_A_THREAD = 1 << 19 };

static void drain(const RowQueue *queue, RowBatch *batch)
{
    for (int i = 0; i < batch->count; i++)
        raster_put(queue->raster, batch->runs[i], batch->pixels + (size_t)i * queue->pitch);
    batch->count = 0;
}

/* A batch that is not full is the last. */
static int drain_in_turn(void *argument)
{
    RowQueue *queue = argument;
    for (int i = 0, more = true; more; i = (i + 1) % ROW_QUEUE_BATCHES) {
        SDL_SemWait(queue->full);
        more = queue->batches[i].count == queue->batch_rows;
        drain(queue, &queue->batches[i]);
        SDL_SemPost(queue->empty);
    }
    return 0;
}

static void start(RowQueue *queue, Raster *raster)
{
    const bool is_large = heightmap_cells(&raster->map) >= CELLS_WORTH_A_THREAD;
    queue->raster = raster;
    queue->pitch = (size_t)raster->layout.width * raster_pixel_size(&raster->layout);
    queue->batch_rows = is_large ? 1 + (int)(BATCH_SIZE / queue->pitch) : 1;
    for (int i = 0; i < ROW_QUEUE_BATCHES; i++) {
        queue->batches[i].pixels = allocate((size_t)queue->batch_rows, queue->pitch);
        queue->batches[i].runs = allocate((size_t)queue->batch_rows, sizeof(Run));
    }
    queue->full = SDL_CreateSemaphore(0);
    queue->empty = SDL_CreateSemaphore(ROW_QUEUE_BATCHES - 1);
    if (is_large && queue->full && queue->empty)
        queue->thread = SDL_CreateThread(drain_in_turn, "rows", queue);
}

static void hand_over(RowQueue *queue)
{
    if (!queue->thread) {
        drain(queue, &queue->batches[queue->filling]);
        return;
    }
    SDL_SemPost(queue->full);
    SDL_SemWait(queue->empty);
    queue->filling = (queue->filling + 1) % ROW_QUEUE_BATCHES;
}

void *row_queue_next(RowQueue *queue, Raster *raster, Run run)
{
    if (!queue->raster)
        start(queue, raster);
    if (queue->batches[queue->filling].count == queue->batch_rows)
        hand_over(queue);
    RowBatch *batch = &queue->batches[queue->filling];
    batch->runs[batch->count] = run;
    return batch->pixels + (size_t)batch->count++ * queue->pitch;
}

void row_queue_finish(RowQueue *queue)
{
    if (!queue->raster)
        return;
    if (queue->batches[queue->filling].count == queue->batch_rows)
        hand_over(queue);
    hand_over(queue);
    SDL_WaitThread(queue->thread, NULL);
    SDL_DestroySemaphore(queue->full);
    SDL_DestroySemaphore(queue->empty);
    for (int i = 0; i < ROW_QUEUE_BATCHES; i++) {
        free(queue->batches[i].pixels);
        free(queue->batches[i].runs);
    }
    *queue = (RowQueue){0};
}
