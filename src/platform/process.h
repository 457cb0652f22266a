/* This process's signals and memory, and child processes. Only Linux starts children. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

/* Makes a write past the file-size limit fail as on a full disk, instead of killing the program. */
void signals_survive_file_limits(void);
/* Makes closing the terminal a request to quit, like SIGTERM, unless the program runs under nohup. */
void signals_quit_on_hangup(void);
/* Defers SIGINT, SIGTERM and SIGHUP around a few steps that must not be interrupted. */
void signals_hold(bool held);

/* Takes the page faults of newly allocated memory all at once, where the system can. It changes no byte, so
 * another thread may be writing there. */
void pages_prefault(void *memory, size_t size);
/* Starts sending to the disk what has been written to the file so far, where the system can. It promises
 * nothing, but shortens the wait for a later sync. */
void pages_start_writeback(FILE *stream);

/* A child that runs in the background. Starts as {0}. */
typedef struct {
    int id; /* 0 unless it is running */
} Process;

/* Runs this program again, at low priority and with no input or output. Does nothing where that is not
 * possible. `arguments` starts with the program's name and ends with NULL. */
void process_start_self(Process *process, char *const *arguments);
/* Reaps the child if it has ended. */
void process_poll(Process *process);
/* Kills the child if it is running. */
void process_stop(Process *process);

/* An offline program is a child that cannot reach the network: the kernel refuses it any socket. */
bool offline_programs_can_run(void);
/* Whether it is on the PATH, and this system can confine it. */
bool offline_program_exists(const char *name);

/* The path by which the child can open its stdout as a regular file, to seek in it. */
#define OFFLINE_PROGRAM_OUTPUT "/proc/self/fd/1"

/* Whether a line of the child's stderr reports an error. */
typedef bool ErrorLineTest(const char *line);

/* One that is fed as it runs. Starts as {0}, and must be freed even on failure. */
typedef struct {
    int id;    /* 0 unless it is running */
    int input; /* the other end of its stdin, while it runs */
    FILE *output, *log;
    ErrorLineTest *is_error;
} OfflineProgram;

/* `arguments` starts with its name and ends with NULL. The child dies with the thread that starts it. */
bool offline_program_start(OfflineProgram *program, const char *const *arguments, ErrorLineTest *is_error,
                           Error *error);
/* Blocks until it has taken the bytes. */
bool offline_program_feed(OfflineProgram *program, const void *bytes, size_t size, Error *error);
/* Ends its input, and waits until it ends or is cancelled. `error` holds its first error line, if any. */
bool offline_program_finish(OfflineProgram *program, const Progress *progress, Error *error);
/* Kills it if it is running. */
void offline_program_free(OfflineProgram *program);

/* Runs it to the end, or until cancelled. Returns its stdout, to be closed with fclose, or NULL on failure.
 * Either way `error` holds its first error line, if any. */
FILE *offline_program_run(const char *const *arguments, ErrorLineTest *is_error, Progress *progress,
                          int64_t *size, Error *error);
