/* Failure is a `false` and a sentence. Only app/ shows the sentence to anyone. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The build names another where printf means the system's own, and not the one that is linked. */
#ifndef PRINTF_STYLE
#define PRINTF_STYLE printf
#endif
#define PRINTF_LIKE(format_index) __attribute__((format(PRINTF_STYLE, format_index, (format_index) + 1)))

/* Whether a map that could not be read might be, if the user said more about its file. */
typedef enum { OVERRIDE_USELESS, OVERRIDE_MAY_HELP, OVERRIDE_NEEDED } OverrideNeed;

typedef struct {
    char message[1024]; /* one line: the file, the cause and, where there is one, the cure */
    int hint_length;    /* of the message's end that is for the command line only: see fail_hint */
    bool is_usage;      /* the command line is at fault, not a file */
    OverrideNeed override_need;
} Error;

PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);
void error_prefix(Error *error, const char *context);
PRINTF_LIKE(2) void error_add_hint(Error *error, const char *format, ...);

/* Appends "; HINT" to a sentence in a buffer of `size`, as far as it fits. Returns the bytes that it added.
 */
int append_hint(char *sentence, size_t size, const char *hint);
/* The length of a sentence without those bytes, for "%.*s". */
int length_before_hint(const char *sentence, int hint_length);

/* For `return fail(error, "cut off after %d rows", rows);`. A macro, so that analysers see the false. */
#define fail(...) (error_set(__VA_ARGS__), error_false())

#define fail_usage(error, ...) (error_set(error, __VA_ARGS__), (error)->is_usage = true, error_false())

/* Adds "; HINT" to a message that is set already. Advice that names an option goes here, since the window
 * leaves it out:
 *
 *     error_set(error, "the picture is too large");
 *     return fail_hint(error, "lower --size"); */
#define fail_hint(...) (error_add_hint(__VA_ARGS__), error_false())

static inline bool error_false(void)
{
    return false;
}

/* Turns the message into "CONTEXT: message", and returns false. */
static inline bool fail_within(Error *error, const char *context)
{
    error_prefix(error, context);
    return false;
}
