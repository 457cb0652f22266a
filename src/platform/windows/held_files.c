#include "platform/windows/held_files.h"

#include <errno.h>

enum { NAP_MILLISECONDS = 25, MOST_NAPS = 200 };

/* Call after a failure. If that was for a held file and patience is left, it waits a moment and returns true.
 */
static bool wait_if_held(int *naps)
{
    set_errno_from_system();
    if (errno != EBUSY || ++*naps > MOST_NAPS)
        return false;
    Sleep(NAP_MILLISECONDS);
    return true;
}

HANDLE open_when_free(const char *path, DWORD access)
{
    for (int naps = 0;;) {
        HANDLE handle = open_shared(path, access, OPEN_EXISTING, 0);
        if (handle != INVALID_HANDLE_VALUE || !wait_if_held(&naps))
            return handle;
    }
}

bool move_when_free(const char *from, const char *to, DWORD flags)
{
    const Wide old_name = wide_path(from), new_name = wide_path(to);
    for (int naps = 0; !MoveFileExW(old_name.chars, new_name.chars, flags | MOVEFILE_WRITE_THROUGH);) {
        /* Replacing a file that is open is "denied", just as replacing a read-only one is. */
        const DWORD cause = GetLastError();
        const bool is_open = cause == ERROR_ACCESS_DENIED && !path_is_folder(to) && path_is_writable(to);
        SetLastError(is_open ? ERROR_SHARING_VIOLATION : cause);
        if (!wait_if_held(&naps))
            return false;
    }
    return true;
}

bool remove_when_free(const char *path)
{
    const Wide wide = wide_path(path);
    for (int naps = 0; !DeleteFileW(wide.chars);)
        if (!wait_if_held(&naps))
            return false;
    return true;
}
