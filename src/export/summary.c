#include "export/summary.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdio.h>

void summary_say(Summary *summary, const char *label, const char *format, ...)
{
    if (summary->line_count == SUMMARY_MAX_LINES)
        return;
    SummaryLine *line = &summary->lines[summary->line_count++];
    line->label = label;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->words, sizeof line->words, format, arguments);
    va_end(arguments);
}

void summary_set(Summary *summary, const char *name, double value)
{
    if (summary->setting_count < COUNT_OF(summary->settings))
        summary->settings[summary->setting_count++] = (EngineSetting){name, value};
}
