/* Fresh memory costs a page fault for each page that is first written. */
#pragma once

#include <stddef.h>

/* Takes those faults now, all at once, where the system can. It changes no byte, so another thread may be
 * writing there. */
void pages_prefault(void *memory, size_t size);
