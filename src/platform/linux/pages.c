#define _DEFAULT_SOURCE /* NOLINT: for madvise */
#include "platform/pages.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

void pages_prefault(void *memory, size_t size)
{
    const size_t into_page = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)memory - into_page, into_page + size, MADV_POPULATE_WRITE);
}
