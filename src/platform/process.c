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

void pages_start_writeback(FILE *stream)
{
    (void)stream;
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

bool offline_program_start(OfflineProgram *program, const char *const *arguments, ErrorLineTest *is_error,
                           Error *error)
{
    (void)program, (void)is_error;
    return fail(error, "%s cannot be run here", arguments[0]);
}

bool offline_program_feed(OfflineProgram *program, const void *bytes, size_t size, Error *error)
{
    (void)bytes, (void)size;
    return offline_program_finish(program, NULL, error);
}

bool offline_program_finish(OfflineProgram *program, const Progress *progress, Error *error)
{
    (void)program, (void)progress;
    return fail(error, "it is not running");
}

void offline_program_free(OfflineProgram *program)
{
    (void)program;
}

// NOLINTBEGIN(readability-non-const-parameter): Linux sets it
FILE *offline_program_run(const char *const *arguments, ErrorLineTest *is_error, Progress *progress,
                          int64_t *size, Error *error)
{
    (void)progress, (void)size;
    offline_program_start(NULL, arguments, is_error, error);
    return NULL;
}
// NOLINTEND(readability-non-const-parameter)
#endif
