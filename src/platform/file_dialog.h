/* The desktop's dialogs for choosing a file. The window goes on running while one is up. */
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

    /* The system's: a program and its output, or a task and the window that it is for. */
    Process process;
    int answer_pipe;
    size_t length;
    Task task;
    void *owner;
} FileDialog;

/* `suggestion` is a file, or a folder with a slash at its end. DIALOG_SAVE asks before a file that exists is
 * chosen. Any dialog that was up is closed. */
bool file_dialog_open(FileDialog *dialog, FileDialogKind kind, const char *suggestion, Error *error);
void file_dialog_close(FileDialog *dialog);

/* Never waits. Any outcome but DIALOG_PENDING comes once, and the dialog is then closed. */
FileDialogOutcome file_dialog_poll(FileDialog *dialog, Error *error);

static inline bool file_dialog_is_open(const FileDialog *dialog)
{
    return dialog->is_open;
}
