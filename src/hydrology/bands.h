/* Rows of a map shared out among cores. Only platform/ may start threads, so callers lend its parallel_for.
 */
#pragma once

typedef void ParallelFor(int count, void (*body)(void *data, int index), void *data);

/* On rows y0 up to y1. */
typedef void BandWork(void *data, int y0, int y1);
typedef void RowWork(void *data, int y);

/* Calls `work` once for each row, in any order. With no `parallel`, all on this thread. */
void for_each_row(ParallelFor *parallel, int rows, RowWork *work, void *data);
/* The same, for work that has something to set up for several rows. */
void for_each_band(ParallelFor *parallel, int rows, BandWork *work, void *data);
