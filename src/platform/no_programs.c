/* For systems on which the game starts no other program. */
#include "platform/offline_program.h"
#include "platform/process.h"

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
FILE *offline_program_run(const char *const *arguments, ComplaintTest *is_complaint, Progress *progress,
                          int64_t *size, Error *error)
{
    (void)is_complaint, (void)progress, (void)size;
    error_set(error, "%s cannot be run here", arguments[0]);
    return NULL;
}
// NOLINTEND(readability-non-const-parameter)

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
