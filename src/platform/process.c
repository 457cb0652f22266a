/* Ending the process when memory runs out, and the fallbacks of process.h for systems other than Linux. */
#include "platform/process.h"

#include "base/memory.h"
#include "platform/host.h"

/* Other threads may be running, so nothing is cleaned up. File writes are atomic, so none is left half done.
 */
void memory_exhausted(const Error *cause)
{
    fprintf(stderr, "isoterra: %s\n", cause->message);
    host_show_failure(cause);
    _Exit(EXIT_FAILURE);
}

#ifndef __linux__
void pages_prefault(void *memory, size_t size)
{
    (void)memory, (void)size;
}

void process_start_self(Process *process, char *const *arguments)
{
    (void)process, (void)arguments;
}

void process_poll(Process *process)
{
    (void)process;
}

void process_stop(Process *process)
{
    (void)process;
}

bool offline_programs_can_run(void)
{
    return false;
}

bool offline_program_exists(const char *name)
{
    (void)name;
    return false;
}

// NOLINTBEGIN(readability-non-const-parameter): Linux sets it
FILE *offline_program_run(const char *const *arguments, ErrorLineTest *is_error, Progress *progress,
                          int64_t *size, Error *error)
{
    (void)is_error, (void)progress, (void)size;
    error_set(error, "%s cannot be run here", arguments[0]);
    return NULL;
}
// NOLINTEND(readability-non-const-parameter)
#endif
