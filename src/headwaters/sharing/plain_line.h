/* A title or a tip may come from a stranger. Made plain, it can break out of no line, string or terminal. */
#pragma once

#include <stddef.h>

/* Copies as many whole characters as fit in `size`, with no blanks at either end. Control characters become
 * spaces, and bytes that are not UTF-8 become question marks. `out` may be `text`. */
void plain_line_copy(char *out, size_t size, const char *text);
