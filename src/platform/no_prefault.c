/* For systems that give pages only as they are touched. */
#include "platform/pages.h"

void pages_prefault(void *memory, size_t size)
{
    (void)memory, (void)size;
}
