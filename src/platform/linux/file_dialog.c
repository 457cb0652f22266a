/* File dialogs on Linux. They run zenity, so that no GUI toolkit is loaded into the game. */
#include "platform/file_dialog.h"

#include "platform/file.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ZENITY_CHOSEN, ZENITY_CANCELLED };

extern char **environ;

static bool spawn_zenity(FileDialog *dialog, const char *suggestion, int output)
{
    char start[PATH_SIZE + 16];
    snprintf(start, sizeof start, "--filename=%s", suggestion);
    char *const to_open[] = {"zenity", "--file-selection", "--title=Open a map", start, NULL};
    char *const to_save[] = {"zenity", "--file-selection", "--title=Save the map as",
                             start,    "--save",           "--confirm-overwrite",
                             NULL};

    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t id;
    const bool started = posix_spawnp(&id, "zenity", &streams, NULL,
                                      dialog->kind == DIALOG_SAVE ? to_save : to_open, environ) == 0;
    posix_spawn_file_actions_destroy(&streams);
    dialog->process.id = started ? id : 0;
    return started;
}

bool file_dialog_open(FileDialog *dialog, FileDialogKind kind, const char *suggestion, Error *error)
{
    file_dialog_close(dialog);
    int ends[2];
    if (pipe(ends) != 0)
        return fail_with_errno(error, "show a file dialog");
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    *dialog = (FileDialog){.kind = kind, .answer_pipe = ends[0]};
    const bool started = spawn_zenity(dialog, suggestion, ends[1]);
    close(ends[1]);
    dialog->is_open = started;
    if (started)
        return true;
    close(ends[0]);
    return fail(error, "This desktop has no file dialog: install zenity, or %s",
                kind == DIALOG_SAVE ? "save with Ctrl+S" : "drop a map on the window");
}

void file_dialog_close(FileDialog *dialog)
{
    if (!file_dialog_is_open(dialog))
        return;
    dialog->is_open = false;
    process_stop(&dialog->process);
    close(dialog->answer_pipe);
}

static void read_answer(FileDialog *dialog)
{
    const size_t room = sizeof dialog->path - 1 - dialog->length;
    const ssize_t size = read(dialog->answer_pipe, dialog->path + dialog->length, room);
    if (size > 0)
        dialog->length += (size_t)size;
}

FileDialogOutcome file_dialog_poll(FileDialog *dialog, Error *error)
{
    if (!file_dialog_is_open(dialog))
        return DIALOG_PENDING;
    int status = 0;
    const bool ended = waitpid(dialog->process.id, &status, WNOHANG) != 0;
    read_answer(dialog);
    if (!ended)
        return DIALOG_PENDING;
    dialog->process.id = 0;
    dialog->is_open = false;
    close(dialog->answer_pipe);

    if (!WIFEXITED(status) || WEXITSTATUS(status) > ZENITY_CANCELLED) {
        error_set(error, "The file dialog, zenity, did not work");
        return DIALOG_FAILED;
    }
    if (WEXITSTATUS(status) != ZENITY_CHOSEN || dialog->length < 2)
        return DIALOG_CANCELLED;
    dialog->path[dialog->length - 1] = '\0'; /* drop the newline */
    return DIALOG_CHOSEN;
}
