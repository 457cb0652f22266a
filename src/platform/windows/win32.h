/* Wrappers over Win32 that take UTF-8 paths, retry on busy files and set errno. */
#pragma once

#include "platform/path.h"

#include <stdio.h>
#include <windows.h>

/* UTF-16. */
typedef struct {
    wchar_t chars[PATH_SIZE + 8];
} Wide;

Wide wide_text(const char *text);
/* Absolute, and with the prefix that lifts the MAX_PATH limit. */
Wide wide_path(const char *path);
void narrow_text(char out[PATH_SIZE], const wchar_t *text);
/* Without that prefix, and with forward slashes. */
void narrow_path(char out[PATH_SIZE], const wchar_t *path);

/* Sets errno from GetLastError, and returns false. */
bool set_errno_from_system(void);

/* Opens a file or folder. As on POSIX, others may read, replace or remove it meanwhile. */
HANDLE open_shared(const char *path, DWORD access, DWORD creation, DWORD flags);
bool describe_file(const char *path, BY_HANDLE_FILE_INFORMATION *about);
/* Takes ownership of the handle. If that is invalid, returns NULL and sets errno. */
FILE *stream_of(HANDLE handle, const char *mode);

/* Virus scanners, indexers and sync clients briefly open each new file, and nobody can replace or remove it
 * meanwhile. These retry for a few seconds. On failure they set errno, to EBUSY if the file is still in use.
 */
HANDLE open_when_free(const char *path, DWORD access);              /* as open_shared, for an existing file */
bool move_when_free(const char *from, const char *to, DWORD flags); /* `flags` are MoveFileExW's */
bool remove_when_free(const char *path);
