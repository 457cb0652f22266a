#include "export/summary.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>

static void add_line(Summary *summary, const char *label, const char *hint, const char *format,
                     va_list arguments)
{
    if (summary->line_count == SUMMARY_MAX_LINES)
        return;
    SummaryLine *line = &summary->lines[summary->line_count++];
    line->label = label;
    vsnprintf(line->words, sizeof line->words, format, arguments);
    line->hint_length = hint ? append_hint(line->words, sizeof line->words, hint) : 0;
}

void summary_say(Summary *summary, const char *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(summary, label, NULL, format, arguments);
    va_end(arguments);
}

void summary_say_hinted(Summary *summary, const char *label, const char *hint, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(summary, label, hint, format, arguments);
    va_end(arguments);
}

void summary_set(Summary *summary, const char *name, double value)
{
    if (summary->setting_count < COUNT_OF(summary->settings))
        summary->settings[summary->setting_count++] = (EngineSetting){name, value};
}
