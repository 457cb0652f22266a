/* Windows' shells leave * and ? to each program. */
#pragma once

#include <stddef.h>

/* Starts as {0}. The words last as long as the program. */
typedef struct {
    char **items;
    size_t count, capacity;
} Words;

void words_add(Words *words, const char *word);

/* Adds the paths that match, in order of name; or, as a Unix shell does, the word itself if none does. */
void words_add_matches(Words *words, const char *pattern);
