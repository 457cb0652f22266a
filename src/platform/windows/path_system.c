/* The half of path.h that asks the system. */
#include "platform/file.h"
#include "platform/windows/wide.h"

#include <string.h>

static DWORD attributes_of(const char *path)
{
    const Wide wide = wide_path(path);
    return GetFileAttributesW(wide.chars);
}

bool path_exists(const char *path)
{
    return attributes_of(path) != INVALID_FILE_ATTRIBUTES;
}

bool path_is_folder(const char *path)
{
    return path_exists(path) && attributes_of(path) & FILE_ATTRIBUTE_DIRECTORY;
}

/* On a folder, the right to write is the right to add a file. */
bool path_is_writable(const char *path)
{
    HANDLE handle = open_shared(path, FILE_WRITE_DATA, OPEN_EXISTING, 0);
    if (handle == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION || set_errno_from_system();
    return CloseHandle(handle);
}

bool path_same_file(const char *a, const char *b)
{
    BY_HANDLE_FILE_INFORMATION first, second;
    return describe_file(a, &first) && describe_file(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh && first.nFileIndexLow == second.nFileIndexLow;
}

void path_absolute(char out[PATH_SIZE], const char *path)
{
    HANDLE handle = open_shared(path, 0, OPEN_EXISTING, 0);
    if (handle == INVALID_HANDLE_VALUE) {
        snprintf(out, PATH_SIZE, "%s", path);
        return;
    }
    Wide final;
    const DWORD length = GetFinalPathNameByHandleW(handle, final.chars, PATH_SIZE, 0);
    CloseHandle(handle);
    if (length == 0 || length >= PATH_SIZE)
        final = wide_path(path);
    narrow_path(out, final.chars);
}

bool path_visit_neighbours(const char *path, FolderVisitor *visit, void *data, Error *error)
{
    char neighbour[PATH_SIZE], name[PATH_SIZE];
    path_beside(neighbour, path, "*");
    const Wide pattern = wide_path(neighbour);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern.chars, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return set_errno_from_system() || fail_with_errno(error, "open");
    do {
        narrow_text(name, entry.cFileName);
        path_beside(neighbour, path, name);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            visit(data, neighbour);
    } while (FindNextFileW(search, &entry));
    return FindClose(search);
}
