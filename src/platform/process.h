/* Another run of this program, in the background. */
#pragma once

/* Starts as {0}. */
typedef struct {
    int id; /* 0 unless it is running */
} Process;

/* At low priority, and with no input or output. Where the system cannot do that, nothing happens.
 * `arguments` starts with the program's name and ends with NULL. */
void process_start_self(Process *process, char *const *arguments);

/* Lets the system forget it, if it has ended. */
void process_poll(Process *process);

/* Ends it, if it has not. */
void process_stop(Process *process);
