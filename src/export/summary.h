/* What an export did, for people and for programs. */
#pragma once

#include "base/error.h"
#include "base/geometry.h"

#include <stddef.h>

enum { SUMMARY_MAX_LINES = 24 };

typedef struct {
    const char *label; /* one word, as in "wrote" */
    char words[256];
    int hint_length; /* of their end that names an option, which the window leaves out */
} SummaryLine;

/* A number to type into an engine. */
typedef struct {
    const char *name; /* as the engine has it */
    double value;
} EngineSetting;

/* Starts as {0}. */
typedef struct {
    Size size;
    bool has_range; /* of an integer file: the heights of its least and greatest possible sample */
    double low, high;
    size_t triangles;    /* 0 but for a mesh */
    double max_error;    /* of a mesh */
    double exaggeration; /* 0 where there is none to state, or true scale is not known */
    bool is_scale_model; /* of other than life size, as the engine needs */

    SummaryLine lines[SUMMARY_MAX_LINES];
    int line_count;
    EngineSetting settings[8];
    int setting_count;
} Summary;

PRINTF_LIKE(3) void summary_say(Summary *summary, const char *label, const char *format, ...);
/* The same, with "; HINT" after it on the command line. */
PRINTF_LIKE(4)
void summary_say_hinted(Summary *summary, const char *label, const char *hint, const char *format, ...);
void summary_set(Summary *summary, const char *name, double value);
