#include "platform/terminal.h"

#include <stdio.h>

void terminal_write(const char *text)
{
    fputs(text, stderr);
}
