#include "base/text.h"

#include "base/memory.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void text_append(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t added = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);

    text->chars = reserve(text->chars, &text->capacity, text->length + added + 1, 1);
    va_start(arguments, format);
    vsnprintf(text->chars + text->length, added + 1, format, arguments);
    va_end(arguments);
    text->length += added;
}

void text_free(Text *text)
{
    free(text->chars);
    *text = (Text){0};
}

const char *list_separator(int index, bool is_last, const char *last_separator)
{
    if (index == 0)
        return "";
    return is_last ? last_separator : ", ";
}

char *text_next_line(char **cursor)
{
    char *line = *cursor;
    if (!*line)
        return NULL;

    char *end = line + strcspn(line, "\r\n");
    *cursor = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    *end = '\0';
    return line;
}

char *text_next_word(char **cursor, const char *separators)
{
    char *word = *cursor + strspn(*cursor, separators);
    *cursor = word + strcspn(word, separators);
    if (**cursor)
        *(*cursor)++ = '\0';
    return word;
}

bool parse_number(const char *word, double *number)
{
    char *end;
    *number = strtod(word, &end);
    return end != word && !*end && isfinite(*number);
}

bool parse_integer(const char *word, int64_t *integer)
{
    char *end;
    errno = 0;
    *integer = strtoll(word, &end, 10);
    return end != word && !*end && errno == 0;
}
