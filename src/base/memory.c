#include "base/memory.h"

#include <string.h>

static void *or_abort(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *try_allocate(size_t count, size_t size, Error *error)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        error_set(error, "not enough memory (%.0f MB more is needed)", (double)count * (double)size / 1e6);
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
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
    return or_abort(realloc(items, *capacity * size));
}
