/* Runs another program under a seccomp filter that denies it sockets. */
#include "platform/file.h"
#include "platform/process.h"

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

/* Applies to this process and its descendants. io_uring is another way to open a socket. */
static bool forbid_sockets(void)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    return filter && seccomp_rule_add(filter, SCMP_ACT_ERRNO(EACCES), SCMP_SYS(socket), 0) == 0 &&
           seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SCMP_SYS(io_uring_setup), 0) == 0 &&
           seccomp_load(filter) == 0;
}

static _Noreturn void exec_confined(const char *path, const char *const *arguments, FILE *output, FILE *log)
{
    dup2(fileno(output), STDOUT_FILENO);
    dup2(fileno(log), STDERR_FILENO);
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

static int64_t stream_size(FILE *stream)
{
    struct stat status;
    return fstat(fileno(stream), &status) == 0 ? status.st_size : 0;
}

/* Later errors only follow from the first. A failure with no error line reports its last line. */
static void read_first_error(FILE *log, ErrorLineTest *is_error, bool failed, Error *error)
{
    *error = (Error){0};
    if (failed)
        error_set(error, "it stopped without saying why");
    rewind(log);
    for (char line[sizeof error->message]; fgets(line, sizeof line, log);) {
        line[strcspn(line, "\r\n")] = '\0';
        if (is_error(line) || (failed && *line))
            error_set(error, "%s", line);
        if (is_error(line))
            return;
    }
}

static bool wait_for(pid_t child, FILE *log, ErrorLineTest *is_error, const Progress *progress, Error *error)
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
    read_first_error(log, is_error, status != 0, error);
    return status == 0;
}

FILE *offline_program_run(const char *const *arguments, ErrorLineTest *is_error, Progress *progress,
                          int64_t *size, Error *error)
{
    char path[PATH_SIZE];
    if (!find_on_path(path, arguments[0])) {
        error_set(error, "%s is not installed", arguments[0]);
        return NULL;
    }
    FILE *output = stream_open_temporary(), *log = stream_open_temporary();
    const pid_t child = output && log ? fork() : -1;
    if (child == 0)
        exec_confined(path, arguments, output, log);
    const bool ok =
        child > 0 ? wait_for(child, log, is_error, progress, error)
                  : fail_with_errno(error, output && log ? "start it" : "write in the temporary folder");
    if (log)
        fclose(log);
    if (ok) {
        *size = stream_size(output);
        rewind(output);
        return output;
    }
    if (output)
        fclose(output);
    return NULL;
}
