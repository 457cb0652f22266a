/* Atomic writes on Windows. Content goes into a file marked for deletion, which the system removes however
 * the program ends. It is unmarked and renamed only when complete. */
#include "platform/file.h"
#include "platform/windows/win32.h"

#include <io.h>
#include <string.h>

bool file_is_stdout(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static bool is_null_device(const char *path)
{
    return _stricmp(path, "nul") == 0;
}

bool file_check_writable(const char *path, Error *error)
{
    if (file_is_stdout(path) || is_null_device(path))
        return true;
    if (path_is_folder(path))
        return fail(error, "cannot write: it is a folder");
    char folder[PATH_SIZE];
    path_beside(folder, path, ".");
    return (path_is_writable(folder) && (!path_exists(path) || path_is_writable(path))) ||
           fail_with_errno(error, "write");
}

bool file_holds_data(const char *path)
{
    BY_HANDLE_FILE_INFORMATION about;
    return describe_file(path, &about) && (about.nFileSizeHigh || about.nFileSizeLow);
}

static bool fill(FILE *stream, FileWriter *writer, const void *content, Error *error)
{
    const bool written = writer(stream, content, error);
    /* The system's reason, such as a full disk, says more than a library's "write error". */
    return fflush(stream) == 0 && !ferror(stream) ? written : fail_with_errno(error, "write");
}

static bool write_to_stream(const char *path, FileWriter *writer, const void *content, Error *error)
{
    FILE *whole = stream_open_temporary();
    if (!whole)
        return fail_with_errno(error, "write");
    bool ok = fill(whole, writer, content, error) && stream_seek(whole, 0);
    char bytes[1 << 16];
    for (size_t size; ok && file_is_stdout(path) && (size = fread(bytes, 1, sizeof bytes, whole)) > 0;)
        ok = fwrite(bytes, 1, size, stdout) == size || fail_with_errno(error, "write");
    fclose(whole);
    return ok;
}

static bool mark_for_deletion(HANDLE handle, bool marked)
{
    FILE_DISPOSITION_INFO disposition = {.DeleteFile = marked};
    return SetFileInformationByHandle(handle, FileDispositionInfo, &disposition, sizeof disposition);
}

bool file_write(const char *path, FileOverwrite overwrite, FileWriter *writer, const void *content,
                Error *error)
{
    if (file_is_stdout(path) || is_null_device(path))
        return write_to_stream(path, writer, content, error);
    if (!file_check_writable(path, error))
        return false;
    char destination[PATH_SIZE], name[64], temporary[PATH_SIZE];
    path_absolute(destination, path); /* through any link */
    snprintf(name, sizeof name, ".isoterra-%lu-%lu.part", GetCurrentProcessId(), GetCurrentThreadId());
    path_beside(temporary, destination, name);

    HANDLE handle = open_shared(temporary, GENERIC_READ | GENERIC_WRITE | DELETE, CREATE_ALWAYS, 0);
    FILE *stream = stream_of(handle, "w+b");
    if (!stream)
        return fail_with_errno(error, "write");
    mark_for_deletion(handle, true);
    bool ok = fill(stream, writer, content, error);
    if (ok && !(FlushFileBuffers(handle) && mark_for_deletion(handle, false)))
        ok = set_errno_from_system() || fail_with_errno(error, "write");
    fclose(stream);
    const DWORD flags = overwrite == FILE_REPLACE ? MOVEFILE_REPLACE_EXISTING : 0;
    ok = ok && (move_when_free(temporary, destination, flags) || fail_with_errno(error, "write"));
    if (!ok)
        file_remove(temporary);
    return ok;
}

bool file_append(const char *path, const void *bytes, size_t size, Error *error)
{
    HANDLE handle = open_when_free(path, GENERIC_WRITE);
    LARGE_INTEGER end;
    if (handle == INVALID_HANDLE_VALUE || !SetFilePointerEx(handle, (LARGE_INTEGER){0}, &end, FILE_END))
        return set_errno_from_system() || fail_with_errno(error, "write");
    DWORD written;
    const bool ok = (WriteFile(handle, bytes, (DWORD)size, &written, NULL) && written == size &&
                     FlushFileBuffers(handle)) ||
                    set_errno_from_system() || fail_with_errno(error, "write");
    if (!ok && SetFilePointerEx(handle, end, NULL, FILE_BEGIN))
        SetEndOfFile(handle);
    CloseHandle(handle);
    return ok;
}
