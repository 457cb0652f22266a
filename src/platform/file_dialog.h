/* The system's Open and Save As dialogs. The game keeps running while one is open. */
#pragma once

#include "platform/jobs.h"
#include "platform/path.h"
#include "platform/process.h"

#include <stddef.h>

typedef enum { DIALOG_OPEN, DIALOG_SAVE } FileDialogKind;
typedef enum { DIALOG_PENDING, DIALOG_CHOSEN, DIALOG_CANCELLED, DIALOG_FAILED } FileDialogOutcome;

/* Starts as {0}. */
typedef struct {
    FileDialogKind kind;
    bool is_open;
    char path[PATH_SIZE]; /* once it is chosen */

    /* Private. Linux uses a child and its pipe, and Windows a task and the owning window. */
    Process process;
    int answer_pipe;
    size_t length;
    Task task;
    void *owner;
} FileDialog;

/* `suggestion` is a file, or a folder ending in a slash. DIALOG_SAVE confirms before an existing file is
 * chosen. Closes any dialog that was open. */
bool file_dialog_open(FileDialog *dialog, FileDialogKind kind, const char *suggestion, Error *error);
void file_dialog_close(FileDialog *dialog);

/* Never blocks. Any outcome but DIALOG_PENDING is returned once, and closes the dialog. */
FileDialogOutcome file_dialog_poll(FileDialog *dialog, Error *error);

static inline bool file_dialog_is_open(const FileDialog *dialog)
{
    return dialog->is_open;
}
