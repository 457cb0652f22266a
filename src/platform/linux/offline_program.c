/* Runs another program under a seccomp filter that denies it sockets. */
#include "platform/file.h"
#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <seccomp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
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

static _Noreturn void exec_confined(const char *path, const char *const *arguments, int input,
                                    const OfflineProgram *program)
{
    dup2(fileno(program->output), STDOUT_FILENO);
    dup2(fileno(program->log), STDERR_FILENO);
    dup2(input, STDIN_FILENO);
    fcntl(STDIN_FILENO, F_SETFD, 0); /* dup2 has not, if the two were the same */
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

bool offline_program_start(OfflineProgram *program, const char *const *arguments, ErrorLineTest *is_error,
                           Error *error)
{
    char path[PATH_SIZE];
    if (!find_on_path(path, arguments[0]))
        return fail(error, "%s is not installed", arguments[0]);
    *program = (OfflineProgram){
        .output = stream_open_temporary(), .log = stream_open_temporary(), .is_error = is_error};
    if (!program->output || !program->log)
        return fail_with_errno(error, "write in the temporary folder");
    /* Unlike a pipe, this can be written to with no SIGPIPE if the child has died. */
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return fail_with_errno(error, "start it");
    const pid_t child = fork();
    if (child == 0)
        exec_confined(path, arguments, ends[0], program);
    if (child < 0) {
        fail_with_errno(error, "start it");
        close(ends[1]);
    } else {
        program->id = child;
        program->input = ends[1];
    }
    close(ends[0]);
    return child > 0;
}

bool offline_program_feed(OfflineProgram *program, const void *bytes, size_t size, Error *error)
{
    for (size_t sent = 0; sent < size;) {
        const ssize_t count = send(program->input, (const char *)bytes + sent, size - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return offline_program_finish(program, NULL, error) && fail(error, "it stopped reading");
        sent += count > 0 ? (size_t)count : 0;
    }
    return true;
}

bool offline_program_finish(OfflineProgram *program, const Progress *progress, Error *error)
{
    shutdown(program->input, SHUT_WR);
    int status = -1;
    while (waitpid(program->id, &status, WNOHANG) == 0) {
        if (progress && progress->cancelled)
            return fail(error, "cancelled");
        nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    }
    close(program->input);
    program->id = 0;
    read_first_error(program->log, program->is_error, status != 0, error);
    return status == 0;
}

void offline_program_free(OfflineProgram *program)
{
    if (program->id) {
        process_stop(&(Process){program->id});
        close(program->input);
    }
    if (program->output)
        fclose(program->output);
    if (program->log)
        fclose(program->log);
    *program = (OfflineProgram){0};
}

FILE *offline_program_run(const char *const *arguments, ErrorLineTest *is_error, Progress *progress,
                          int64_t *size, Error *error)
{
    OfflineProgram program = {0};
    FILE *output = NULL;
    if (offline_program_start(&program, arguments, is_error, error) &&
        offline_program_finish(&program, progress, error)) {
        output = program.output;
        program.output = NULL;
        *size = stream_size(output);
        rewind(output);
    }
    offline_program_free(&program);
    return output;
}
