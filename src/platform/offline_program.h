/* Another program, run so that it cannot reach the network: the kernel refuses it any socket. */
#pragma once

#include "base/progress.h"

#include <stdint.h>
#include <stdio.h>

/* Whether this system can run and confine one at all. */
bool offline_programs_can_run(void);

/* Whether it is on the PATH, on such a system. */
bool offline_program_exists(const char *name);

/* The name by which it can open its own output as an ordinary file, to seek in it. */
#define OFFLINE_PROGRAM_OUTPUT "/proc/self/fd/1"

/* Whether a line of its error output tells of a failure. */
typedef bool ComplaintTest(const char *line);

/* Waits for it, and gives what it printed, to be closed with fclose; NULL on failure. Either way the message
 * is its first complaint, if any. `arguments` starts with its name and ends with NULL. A cancel ends it. */
FILE *offline_program_run(const char *const *arguments, ComplaintTest *is_complaint, Progress *progress,
                          int64_t *size, Error *error);
