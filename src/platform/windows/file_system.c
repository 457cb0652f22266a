/* The half of file.h that asks the system, but for writing; and stream.h. */
#include "base/random.h"
#include "platform/file.h"
#include "platform/stream.h"
#include "platform/windows/held_files.h"

static uint64_t joined(DWORD high, DWORD low)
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
    *size = (int64_t)joined(about.nFileSizeHigh, about.nFileSizeLow);
    return stream;
}

uint64_t file_stamp(const char *path)
{
    BY_HANDLE_FILE_INFORMATION about;
    if (!describe_file(path, &about))
        return 0;
    const uint64_t time = joined(about.ftLastWriteTime.dwHighDateTime, about.ftLastWriteTime.dwLowDateTime);
    return hash_mix(hash_mix(hash_mix(time) + about.nFileSizeLow) +
                    joined(about.nFileIndexHigh, about.nFileIndexLow)) |
           1;
}

/* A folder cannot be locked, so a hidden file in it stands for it. */
bool file_lock(FileLock *lock, const char *path, LockPatience patience)
{
    char inside[PATH_SIZE];
    snprintf(inside, sizeof inside, "%s/.lock", path);
    HANDLE handle = path_is_folder(path)
                        ? open_shared(inside, GENERIC_READ, OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN)
                        : open_shared(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (handle == INVALID_HANDLE_VALUE)
        return false;
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (patience == LOCK_IF_FREE ? LOCKFILE_FAIL_IMMEDIATELY : 0);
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

/* Windows has no streams on memory, but a temporary file stays in its cache. */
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
