/* How a function reports to its caller. One that fails returns false and leaves a message in an Error, which
 * only the app shows. A long one also takes a Progress, through which it can be cancelled. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* The Windows build overrides this, since there "printf" means Microsoft's and not the one that is linked. */
#ifndef PRINTF_STYLE
#define PRINTF_STYLE printf
#endif
#define PRINTF_LIKE(format_index) __attribute__((format(PRINTF_STYLE, format_index, (format_index) + 1)))

/* Whether reading options, such as a raw file's size, could make an unreadable map readable. */
typedef enum { OVERRIDE_USELESS, OVERRIDE_MAY_HELP, OVERRIDE_NEEDED } OverrideNeed;

typedef struct {
    char message[1024]; /* one line: the file, the cause and, where there is one, the cure */
    int cause_offset;   /* where the cause starts, after the prefixes that fail_within added */
    int hint_length;    /* bytes at the message's end that only the command line shows: see fail_hint */
    bool is_usage;      /* the command line is at fault, not a file */
    OverrideNeed override_need;
} Error;

PRINTF_LIKE(2) void error_set(Error *error, const char *format, ...);
void error_prefix(Error *error, const char *context);
PRINTF_LIKE(2) void error_add_hint(Error *error, const char *format, ...);

/* Appends "; HINT" to a string in a buffer of `size`, as far as it fits. Returns the bytes added. */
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

/* Shared by a long job and the thread that waits for it. */
typedef struct {
    atomic_int thousandths; /* written by the job */
    atomic_bool cancelled;  /* written by the waiter */
    void (*give_way)(void); /* where there are no threads, this lets the waiter run; otherwise NULL */
} Progress;

/* Fails once the job is cancelled. `progress` may be NULL. */
static inline bool progress_report(Progress *progress, double done, double total, Error *error)
{
    if (!progress)
        return true;
    progress->thousandths = (int)(1000 * done / total);
    if (progress->give_way)
        progress->give_way();
    return !progress->cancelled || fail(error, "cancelled");
}
