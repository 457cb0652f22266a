/* Rows of a map shared out among cores. Only platform/ may start threads, so callers lend its parallel_for.
 */
#pragma once

typedef void ParallelFor(int count, void (*body)(void *data, int index), void *data);

typedef void RowWork(void *data, int y);

/* Calls `work` once for each row, in any order. With no `parallel`, all on this thread. */
void for_each_row(ParallelFor *parallel, int rows, RowWork *work, void *data);
