/* UTF-16 conversion, error codes, and opening files that other programs may be using. */
#include "platform/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

enum { RETRY_MILLISECONDS = 25, MAX_RETRIES = 200 };

static const wchar_t LONG_PREFIX[] = L"\\\\?\\", LONG_SHARE_PREFIX[] = L"\\\\?\\UNC";

Wide wide_text(const char *text)
{
    Wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.chars, PATH_SIZE))
        wide.chars[0] = L'\0';
    return wide;
}

Wide wide_path(const char *path)
{
    const Wide given = wide_text(path);
    Wide full, prefixed;
    const DWORD length = GetFullPathNameW(given.chars, PATH_SIZE, full.chars, NULL);
    if (length == 0 || length >= PATH_SIZE)
        return given;
    const bool on_drive = full.chars[1] == L':';
    if (!on_drive && (full.chars[2] == L'?' || full.chars[2] == L'.'))
        return full; /* prefixed already, or a device */
    const wchar_t *prefix = on_drive ? LONG_PREFIX : LONG_SHARE_PREFIX;
    wmemcpy(prefixed.chars, prefix, wcslen(prefix));
    wmemcpy(prefixed.chars + wcslen(prefix), full.chars + !on_drive, length + on_drive);
    return prefixed;
}

void narrow_text(char out[PATH_SIZE], const wchar_t *text)
{
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, out, PATH_SIZE, NULL, NULL))
        *out = '\0';
}

void narrow_path(char out[PATH_SIZE], const wchar_t *path)
{
    const bool on_share = wcsncmp(path, LONG_SHARE_PREFIX, wcslen(LONG_SHARE_PREFIX)) == 0;
    if (on_share)
        path += wcslen(LONG_SHARE_PREFIX) - 1;
    else if (wcsncmp(path, LONG_PREFIX, wcslen(LONG_PREFIX)) == 0)
        path += wcslen(LONG_PREFIX);
    narrow_text(out, path);
    if (on_share)
        *out = '/';
    for (char *slash = out; (slash = strchr(slash, '\\'));)
        *slash = '/';
}

bool set_errno_from_system(void)
{
    static const struct {
        DWORD system;
        int standard;
    } codes[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},   {ERROR_PATH_NOT_FOUND, ENOENT},   {ERROR_INVALID_NAME, ENOENT},
        {ERROR_ACCESS_DENIED, EACCES},    {ERROR_SHARING_VIOLATION, EBUSY}, {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_FILE_EXISTS, EEXIST},      {ERROR_ALREADY_EXISTS, EEXIST},   {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC}, {ERROR_LOCK_VIOLATION, EBUSY},    {ERROR_USER_MAPPED_FILE, EBUSY},
    };
    errno = EIO;
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++)
        if (codes[i].system == GetLastError())
            errno = codes[i].standard;
    return false;
}

HANDLE open_shared(const char *path, DWORD access, DWORD creation, DWORD flags)
{
    const Wide wide = wide_path(path);
    return CreateFileW(wide.chars, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       creation, flags | FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool describe_file(const char *path, BY_HANDLE_FILE_INFORMATION *about)
{
    HANDLE handle = open_shared(path, 0, OPEN_EXISTING, 0);
    if (handle == INVALID_HANDLE_VALUE)
        return set_errno_from_system();
    const bool known = GetFileInformationByHandle(handle, about) || set_errno_from_system();
    CloseHandle(handle);
    return known;
}

FILE *stream_of(HANDLE handle, const char *mode)
{
    if (handle == INVALID_HANDLE_VALUE) {
        set_errno_from_system();
        return NULL;
    }
    return _fdopen(_open_osfhandle((intptr_t)handle, _O_BINARY), mode);
}

/* Call after a failure. If the file was busy and retries remain, sleeps briefly and returns true. */
static bool should_retry(int *retries)
{
    set_errno_from_system();
    if (errno != EBUSY || ++*retries > MAX_RETRIES)
        return false;
    Sleep(RETRY_MILLISECONDS);
    return true;
}

HANDLE open_when_free(const char *path, DWORD access)
{
    for (int retries = 0;;) {
        HANDLE handle = open_shared(path, access, OPEN_EXISTING, 0);
        if (handle != INVALID_HANDLE_VALUE || !should_retry(&retries))
            return handle;
    }
}

bool move_when_free(const char *from, const char *to, DWORD flags)
{
    const Wide old_name = wide_path(from), new_name = wide_path(to);
    for (int retries = 0; !MoveFileExW(old_name.chars, new_name.chars, flags | MOVEFILE_WRITE_THROUGH);) {
        /* Replacing a file that is open is "denied", just as replacing a read-only one is. */
        const DWORD cause = GetLastError();
        const bool is_open = cause == ERROR_ACCESS_DENIED && !path_is_folder(to) && path_is_writable(to);
        SetLastError(is_open ? ERROR_SHARING_VIOLATION : cause);
        if (!should_retry(&retries))
            return false;
    }
    return true;
}

bool remove_when_free(const char *path)
{
    const Wide wide = wide_path(path);
    for (int retries = 0; !DeleteFileW(wide.chars);)
        if (!should_retry(&retries))
            return false;
    return true;
}
