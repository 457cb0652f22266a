/* The parts of host.h that a POSIX system has with no help. */
#include "platform/host.h"

#include <string.h>

// NOLINTNEXTLINE(readability-non-const-parameter): Windows changes them
void host_start(int *count, char ***arguments)
{
    (void)count, (void)arguments;
}

void host_append_word(Text *text, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=:,./";
    if (*word && !word[strspn(word, plain)]) {
        text_append(text, "%s", word);
        return;
    }
    text_append(text, "'");
    for (; *word; word++)
        text_append(text, *word == '\'' ? "'\\''" : "%c", *word);
    text_append(text, "'");
}
