/* What standard C lacks for a FILE: offsets past 2 GiB, reading from memory, and sharing between threads. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* For reading only; `bytes` must outlive it. Close it with fclose. NULL on failure, with errno set. */
FILE *stream_open_memory(const void *bytes, size_t size);

/* For reading and writing, in the user's temporary folder (TMPDIR). It is gone once it is closed. NULL on
 * failure, with errno set. */
FILE *stream_open_temporary(void);

/* Offsets are from the start. */
bool stream_seek(FILE *stream, int64_t offset);
int64_t stream_offset(FILE *stream);

/* Seeks and reads as one step, so several threads may call it on one stream. Returns the bytes read. */
size_t stream_read_at(FILE *stream, int64_t offset, void *bytes, size_t size);
