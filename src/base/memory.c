#include "base/memory.h"

#include <math.h>
#include <string.h>

static void *or_fail(void *memory, size_t count, size_t size, Error *error)
{
    if (!memory)
        error_set(error, "not enough memory (%.0f MB more is needed)",
                  ceil((double)count * (double)size / 1e6));
    return memory;
}

static void *or_exit(void *memory, const Error *cause)
{
    if (!memory)
        memory_exhausted(cause);
    return memory;
}

void *try_allocate(size_t count, size_t size, Error *error)
{
    return or_fail(calloc(count ? count : 1, size), count, size, error);
}

void *allocate(size_t count, size_t size)
{
    Error cause;
    return or_exit(try_allocate(count, size, &cause), &cause);
}

char *copy_string(const char *text)
{
    const size_t size = strlen(text) + 1;
    return memcpy(allocate(size, 1), text, size);
}

void *reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 8;
    Error cause;
    return or_exit(or_fail(realloc(items, *capacity * size), *capacity, size, &cause), &cause);
}
