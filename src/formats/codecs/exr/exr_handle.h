/* OpenEXR's C library on a stream, with its messages caught. */
#pragma once

#include "base/error.h"

#include <openexr.h>
#include <stdatomic.h>
#include <stdio.h>

/* Starts as {.stream, .size}, and must not move while its context is open. */
typedef struct {
    FILE *stream;
    int64_t size;
    exr_context_t context; /* close it with exr_finish */
    atomic_bool has_cause;
    Error cause; /* the library's first complaint */
} ExrHandle;

bool exr_handle_start_reading(ExrHandle *handle, Error *error);
bool exr_handle_start_writing(ExrHandle *handle, Error *error);

/* Says why the library failed, and returns false. */
bool exr_handle_fail(const ExrHandle *handle, Error *error);
