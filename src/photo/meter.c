#include "photo/meter.h"

#include "base/maths.h"
#include "base/parallel.h"

enum { ROWS_PER_CALL = 16 };

typedef struct {
    const Meter *meter;
    float share;
    int count;
    ParallelBody *body;
    void *data;
    atomic_int started;
} MeteredLoop;

static void run_one(void *shared, int index)
{
    MeteredLoop *loop = shared;
    const float done = loop->meter->done + loop->share * (float)loop->started++ / (float)loop->count;
    Error cancelled;
    if (progress_report(loop->meter->progress, min_float(done, 1), 1, &cancelled))
        loop->body(loop->data, index);
}

bool meter_run(Meter *meter, float share, int count, ParallelBody *body, void *data)
{
    MeteredLoop loop = {.meter = meter, .share = share, .count = count, .body = body, .data = data};
    parallel_for(count, run_one, &loop);
    meter->done = min_float(meter->done + share, 1);
    return progress_report(meter->progress, meter->done, 1, meter->error);
}

typedef struct {
    int rows;
    RowWork *work;
    void *data;
} RowLoop;

static void run_rows(void *shared, int index)
{
    const RowLoop *loop = shared;
    for (int y = index * ROWS_PER_CALL; y < min_int((index + 1) * ROWS_PER_CALL, loop->rows); y++)
        loop->work(loop->data, y);
}

bool meter_run_rows(Meter *meter, float share, int rows, RowWork *work, void *data)
{
    return meter_run(meter, share, (rows + ROWS_PER_CALL - 1) / ROWS_PER_CALL, run_rows,
                     &(RowLoop){rows, work, data});
}
