/* Building strings, and splitting them into lines, words and numbers. */
#pragma once

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

/* A string that grows. Starts as {0}; `chars` is NULL until the first append. */
typedef struct {
    char *chars; /* owned */
    size_t length, capacity;
} Text;

PRINTF_LIKE(2) void text_append(Text *text, const char *format, ...);
void text_free(Text *text);

/* What goes before item `index` of a list such as "a, b or c", where `last_separator` is " or ". */
const char *list_separator(int index, bool is_last, const char *last_separator);

/* Cuts the next line off `*cursor` in place, without its ending (LF, CRLF or CR). NULL after the last. */
char *text_next_line(char **cursor);

/* Cuts the next word off `*cursor` in place, skipping any run of `separators`. Empty after the last word. */
char *text_next_word(char **cursor, const char *separators);

/* The whole of `word` must be one finite number. */
bool parse_number(const char *word, double *number);
bool parse_integer(const char *word, int64_t *integer);
