#include "platform/offline_program.h"

#include "platform/file.h"
#include "platform/stream.h"

#include <errno.h>
#include <seccomp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { POLL_NANOSECONDS = 2000000, STATUS_NOT_STARTED = 127 };

static bool find_on_path(char path[PATH_SIZE], const char *name)
{
    for (const char *folders = getenv("PATH"); folders && *folders;) {
        const int length = (int)strcspn(folders, ":");
        snprintf(path, PATH_SIZE, "%.*s/%s", length, folders, name);
        /* A relative entry would run whatever came with a downloaded map. */
        if (folders[0] == '/' && access(path, X_OK) == 0)
            return true;
        folders += length + (folders[length] == ':');
    }
    return false;
}

bool offline_programs_can_run(void)
{
    return true;
}

bool offline_program_exists(const char *name)
{
    char path[PATH_SIZE];
    return find_on_path(path, name);
}

/* It binds the process and all that it starts. io_uring is another way to open a socket. */
static bool forbid_sockets(void)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    return filter && seccomp_rule_add(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket), 0) == 0 &&
           seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(io_uring_setup), 0) == 0 &&
           seccomp_load(filter) == 0;
}

static _Noreturn void become(const char *path, const char *const *arguments, FILE *output, FILE *complaints)
{
    dup2(fileno(output), STDOUT_FILENO);
    dup2(fileno(complaints), STDERR_FILENO);
    close(STDIN_FILENO);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (forbid_sockets()) {
        execv(path, (char *const *)arguments);
        dprintf(STDERR_FILENO, "%s cannot start\n", path);
    } else {
        dprintf(STDERR_FILENO, "this system cannot keep %s off the network, so it is not run\n", path);
    }
    _exit(STATUS_NOT_STARTED);
}

static int64_t length_of(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? status.st_size : 0;
}

/* The first is the cause, and the rest follow from it. If it failed with none, its last words will do. */
static void take_complaint(FILE *complaints, ComplaintTest *is_complaint, bool failed, Error *error)
{
    *error = (Error){0};
    if (failed)
        error_set(error, "it stopped without saying why");
    rewind(complaints);
    for (char line[sizeof error->message]; fgets(line, sizeof line, complaints);) {
        line[strcspn(line, "\r\n")] = '\0';
        if (is_complaint(line) || (failed && *line))
            error_set(error, "%s", line);
        if (is_complaint(line))
            return;
    }
}

static bool wait_for(pid_t child, FILE *complaints, ComplaintTest *is_complaint, const Progress *progress,
                     Error *error)
{
    int status = -1;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (progress && progress->cancelled) {
            kill(child, SIGKILL);
            waitpid(child, NULL, 0);
            return fail(error, "cancelled");
        }
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    }
    take_complaint(complaints, is_complaint, status != 0, error);
    return status == 0;
}

FILE *offline_program_run(const char *const *arguments, ComplaintTest *is_complaint, Progress *progress,
                          int64_t *size, Error *error)
{
    char path[PATH_SIZE];
    if (!find_on_path(path, arguments[0])) {
        error_set(error, "%s is not installed", arguments[0]);
        return NULL;
    }
    FILE *output = stream_open_temporary(), *complaints = stream_open_temporary();
    const pid_t child = output && complaints ? fork() : -1;
    if (child == 0)
        become(path, arguments, output, complaints);
    const bool ok =
        child > 0
            ? wait_for(child, complaints, is_complaint, progress, error)
            : fail_with_errno(error, output && complaints ? "start it" : "write in the temporary folder");
    if (complaints)
        fclose(complaints);
    if (ok) {
        *size = length_of(output);
        rewind(output);
        return output;
    }
    if (output)
        fclose(output);
    return NULL;
}
