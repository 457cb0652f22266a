/* This process's terminal and memory, and background copies of it, on Linux. */
#define _GNU_SOURCE /* NOLINT: for madvise and sync_file_range */
#include "platform/process.h"
#include "platform/host.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { LOWEST_PRIORITY = 19 };

bool terminal_is_interactive(void)
{
    return isatty(STDERR_FILENO);
}

void host_show_failure(const Error *error)
{
    (void)error;
}

void pages_prefault(void *memory, size_t size)
{
    const size_t into_page = (uintptr_t)memory % (size_t)sysconf(_SC_PAGESIZE);
    madvise((char *)memory - into_page, into_page + size, MADV_POPULATE_WRITE);
}

void pages_start_writeback(FILE *stream)
{
    sync_file_range(fileno(stream), 0, 0, SYNC_FILE_RANGE_WRITE);
}

void process_start_self(Process *process, char *const *arguments)
{
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    pid_t id;
    if (posix_spawn(&id, "/proc/self/exe", &streams, NULL, arguments, environ) == 0) {
        process->id = id;
        setpriority(PRIO_PROCESS, (id_t)id, LOWEST_PRIORITY);
    }
    posix_spawn_file_actions_destroy(&streams);
}

void process_poll(Process *process)
{
    if (process->id && waitpid(process->id, NULL, WNOHANG) != 0)
        process->id = 0;
}

void process_stop(Process *process)
{
    if (!process->id)
        return;
    kill(process->id, SIGKILL);
    waitpid(process->id, NULL, 0);
    process->id = 0;
}
