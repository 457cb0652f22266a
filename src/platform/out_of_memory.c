#include "base/memory.h"
#include "platform/host.h"

#include <stdio.h>

/* Other threads may be at work, so nothing is cleaned up. Files are written whole or not at all. */
void memory_exhausted(const Error *cause)
{
    fprintf(stderr, "isoterra: %s\n", cause->message);
    host_show_failure(cause);
    _Exit(EXIT_FAILURE);
}
