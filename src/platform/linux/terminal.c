#include "platform/terminal.h"

#include <unistd.h>

bool terminal_is_watching(void)
{
    return isatty(STDERR_FILENO);
}
