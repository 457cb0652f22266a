#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->is_usage = false;
}

void error_prefix(Error *error, const char *context)
{
    const Error cause = *error;
    snprintf(error->message, sizeof error->message, "%.600s: %s", context, cause.message);
}
