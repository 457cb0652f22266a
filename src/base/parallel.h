/* Shares a map's rows among threads. Only platform/ may start threads, so callers pass in its parallel_for.
 */
#pragma once

typedef void ParallelFor(int count, void (*body)(void *data, int index), void *data);

/* Works on rows y0 up to but not including y1. */
typedef void BandWork(void *data, int y0, int y1);
typedef void RowWork(void *data, int y);

/* Calls `work` once for each row, in any order. If `parallel` is NULL, all run on this thread. */
void for_each_row(ParallelFor *parallel, int rows, RowWork *work, void *data);
/* The same in bands of rows, for work with a setup cost. */
void for_each_band(ParallelFor *parallel, int rows, BandWork *work, void *data);
