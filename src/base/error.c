#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->cause_offset = error->hint_length = 0;
    error->is_usage = false;
    error->override_need = OVERRIDE_USELESS;
}

int append_hint(char *sentence, size_t size, const char *hint)
{
    char *end = sentence + strlen(sentence);
    snprintf(end, size - (size_t)(end - sentence), "; %s", hint);
    return (int)strlen(end);
}

int length_before_hint(const char *sentence, int hint_length)
{
    return (int)strlen(sentence) - hint_length;
}

void error_add_hint(Error *error, const char *format, ...)
{
    char hint[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(hint, sizeof hint, format, arguments);
    va_end(arguments);
    error->hint_length += append_hint(error->message, sizeof error->message, hint);
}

void error_prefix(Error *error, const char *context)
{
    const Error cause = *error;
    const int whole = snprintf(error->message, sizeof error->message, "%.600s: %s", context, cause.message);
    const int lost = whole - (int)strlen(error->message);
    const int offset = cause.cause_offset + whole - (int)strlen(cause.message);
    error->cause_offset = offset < whole - lost ? offset : whole - lost;
    error->hint_length = cause.hint_length > lost ? cause.hint_length - lost : 0;
}
