#include "platform/terminal.h"
#include "platform/host.h"

#include <unistd.h>

bool terminal_is_watching(void)
{
    return isatty(STDERR_FILENO);
}

void host_show_failure(const Error *error)
{
    (void)error;
}
