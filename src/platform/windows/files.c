/* Paths, reading, locks and streams on Windows. */
#include "base/random.h"
#include "platform/file.h"
#include "platform/windows/win32.h"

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

bool path_visit_siblings(const char *path, FolderVisitor *visit, void *data, Error *error)
{
    char sibling[PATH_SIZE], name[PATH_SIZE];
    path_beside(sibling, path, "*");
    const Wide pattern = wide_path(sibling);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern.chars, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return set_errno_from_system() || fail_with_errno(error, "open");
    do {
        narrow_text(name, entry.cFileName);
        path_beside(sibling, path, name);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            visit(data, sibling);
    } while (FindNextFileW(search, &entry));
    return FindClose(search);
}

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

FILE *file_open(const char *path, Inputs *inputs, int64_t *size, Error *error)
{
    if (path_is_folder(path)) {
        error_set(error, "is a folder, not a file");
        return NULL;
    }
    BY_HANDLE_FILE_INFORMATION about;
    FILE *stream = describe_file(path, &about) ? stream_of(open_when_free(path, GENERIC_READ), "rb") : NULL;
    if (!stream) {
        fail_with_errno(error, "open");
        return NULL;
    }
    inputs_add(inputs, path);
    *size = (int64_t)join_halves(about.nFileSizeHigh, about.nFileSizeLow);
    return stream;
}

uint64_t file_stamp(const char *path)
{
    BY_HANDLE_FILE_INFORMATION about;
    if (!describe_file(path, &about))
        return 0;
    const uint64_t time =
        join_halves(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
    return hash_mix(hash_mix(hash_mix(time) + about.nFileSizeLow) +
                    join_halves(about.nFileIndexHigh, about.nFileIndexLow)) |
           1;
}

/* Windows cannot lock a folder, so a hidden file in it is locked instead. */
bool file_lock(FileLock *lock, const char *path, LockMode mode)
{
    char inside[PATH_SIZE];
    snprintf(inside, sizeof inside, "%s/.lock", path);
    HANDLE handle = path_is_folder(path)
                        ? open_shared(inside, GENERIC_READ, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN)
                        : open_shared(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (mode == LOCK_IF_FREE ? LOCKFILE_FAIL_IMMEDIATELY : 0);
    if (!LockFileEx(handle, flags, 0, 1, 0, &(OVERLAPPED){0}) && GetLastError() == ERROR_LOCK_VIOLATION) {
        CloseHandle(handle);
        return false;
    }
    *lock = (FileLock){true, (intptr_t)handle};
    return true;
}

void file_unlock(FileLock *lock)
{
    if (lock->held)
        CloseHandle((HANDLE)lock->handle); // NOLINT(performance-no-int-to-ptr): it came from one
    *lock = (FileLock){0};
}

bool file_remove(const char *path)
{
    return remove_when_free(path);
}

bool file_rename(const char *from, const char *to)
{
    return move_when_free(from, to, MOVEFILE_REPLACE_EXISTING);
}

FILE *stream_open_temporary(void)
{
    wchar_t folder[MAX_PATH + 1], name[MAX_PATH];
    if (!GetTempPathW(MAX_PATH + 1, folder) || !GetTempFileNameW(folder, L"iso", 0, name))
        return stream_of(INVALID_HANDLE_VALUE, "w+b");
    return stream_of(CreateFileW(name, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_ALWAYS,
                                 FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL),
                     "w+b");
}

/* Windows has no fmemopen, but a temporary file stays in the disk cache. */
FILE *stream_open_memory(const void *bytes, size_t size)
{
    FILE *stream = stream_open_temporary();
    if (stream && (fwrite(bytes, 1, size, stream) != size || !stream_seek(stream, 0))) {
        fclose(stream);
        return NULL;
    }
    return stream;
}

bool stream_seek(FILE *stream, int64_t offset)
{
    return offset >= 0 && fseeko64(stream, offset, SEEK_SET) == 0;
}

int64_t stream_offset(FILE *stream)
{
    return ftello64(stream);
}

size_t stream_read_at(FILE *stream, int64_t offset, void *bytes, size_t size)
{
    _lock_file(stream);
    const size_t count = stream_seek(stream, offset) ? fread(bytes, 1, size, stream) : 0;
    _unlock_file(stream);
    return count;
}
