/* Between this program's UTF-8 and the UTF-16 of Windows. */
#pragma once

#include "platform/path.h"

#include <stdio.h>
#include <windows.h>

typedef struct {
    wchar_t chars[PATH_SIZE + 8];
} Wide;

Wide wide_text(const char *text);
/* In full, and marked so that it may be longer than MAX_PATH. */
Wide wide_path(const char *path);
void narrow_text(char out[PATH_SIZE], const wchar_t *text);
/* Without that mark, and with slashes. */
void narrow_path(char out[PATH_SIZE], const wchar_t *path);

/* A file or a folder. Others may read, replace or remove it meanwhile, as they may elsewhere. */
HANDLE open_shared(const char *path, DWORD access, DWORD creation, DWORD flags);
bool describe_file(const char *path, BY_HANDLE_FILE_INFORMATION *about);
/* Takes the handle. NULL, with errno set, if that is invalid. */
FILE *stream_of(HANDLE handle, const char *mode);
/* Sets errno from the system's last error, and returns false. */
bool set_errno_from_system(void);
