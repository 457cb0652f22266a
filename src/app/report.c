#include "app/report.h"

#include "base/text.h"

#include <stdio.h>

void report(const char *message)
{
    Text line = {0};
    text_append(&line, "isoterra: ");
    for (const unsigned char *at = (const unsigned char *)message; *at; at++)
        text_append(&line, "%c", *at < ' ' || *at == 0x7f ? ' ' : *at);
    fprintf(stderr, "%s\n", line.chars);
    text_free(&line);
}
