#include "platform/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

static const wchar_t LONG_MARK[] = L"\\\\?\\", LONG_SHARE_MARK[] = L"\\\\?\\UNC";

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
    Wide full, marked;
    const DWORD length = GetFullPathNameW(given.chars, PATH_SIZE, full.chars, NULL);
    if (length == 0 || length >= PATH_SIZE)
        return given;
    const bool on_drive = full.chars[1] == L':';
    if (!on_drive && (full.chars[2] == L'?' || full.chars[2] == L'.'))
        return full; /* marked already, or a device */
    wmemcpy(marked.chars, on_drive ? LONG_MARK : LONG_SHARE_MARK,
            wcslen(on_drive ? LONG_MARK : LONG_SHARE_MARK));
    wmemcpy(marked.chars + wcslen(on_drive ? LONG_MARK : LONG_SHARE_MARK), full.chars + !on_drive,
            length + on_drive);
    return marked;
}

void narrow_text(char out[PATH_SIZE], const wchar_t *text)
{
    if (!WideCharToMultiByte(CP_UTF8, 0, text, -1, out, PATH_SIZE, NULL, NULL))
        *out = '\0';
}

void narrow_path(char out[PATH_SIZE], const wchar_t *path)
{
    const bool on_share = wcsncmp(path, LONG_SHARE_MARK, wcslen(LONG_SHARE_MARK)) == 0;
    if (on_share)
        path += wcslen(LONG_SHARE_MARK) - 1;
    else if (wcsncmp(path, LONG_MARK, wcslen(LONG_MARK)) == 0)
        path += wcslen(LONG_MARK);
    narrow_text(out, path);
    if (on_share)
        *out = '/';
    for (char *slash = out; (slash = strchr(slash, '\\'));)
        *slash = '/';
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

bool set_errno_from_system(void)
{
    static const struct {
        DWORD system;
        int standard;
    } meanings[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},   {ERROR_PATH_NOT_FOUND, ENOENT},   {ERROR_INVALID_NAME, ENOENT},
        {ERROR_ACCESS_DENIED, EACCES},    {ERROR_SHARING_VIOLATION, EBUSY}, {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_FILE_EXISTS, EEXIST},      {ERROR_ALREADY_EXISTS, EEXIST},   {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC}, {ERROR_LOCK_VIOLATION, EBUSY},    {ERROR_USER_MAPPED_FILE, EBUSY},
    };
    errno = EIO;
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++)
        if (meanings[i].system == GetLastError())
            errno = meanings[i].standard;
    return false;
}
