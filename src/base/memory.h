/* Zeroed memory, released with free(). */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* For sizes that depend on input. Returns NULL, with a message, if there is not enough memory. */
void *try_allocate(size_t count, size_t size, Error *error);

/* Tells the user, and ends the process with status 1. The platform defines it. */
_Noreturn void memory_exhausted(const Error *cause);

/* For small, bounded sizes. These call memory_exhausted on failure. */
__attribute__((returns_nonnull)) void *allocate(size_t count, size_t size);
__attribute__((returns_nonnull)) char *copy_string(const char *text);

/* Returns `items` with room for `needed` of them, and updates `capacity`. New room is not zeroed. */
__attribute__((returns_nonnull)) void *reserve(void *items, size_t *capacity, size_t needed, size_t size);
