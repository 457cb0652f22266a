/* Atomic writes on POSIX systems. Content goes into an unnamed file, which the system removes however the
 * program ends, and gets its name only when complete. */
#define _GNU_SOURCE /* NOLINT: for O_TMPFILE */
#include "platform/file.h"

#include "base/memory.h"
#include "base/text.h"
#include "platform/process.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NO_DESCRIPTOR = -1, MAX_LINKS = 40, COPY_BYTES = 1 << 16, BUFFER_BYTES = 1 << 18 };

/* What a path refers to, after following links. */
typedef struct {
    char path[PATH_SIZE]; /* not a link */
    int descriptor;       /* of the open stream that it names, or NO_DESCRIPTOR */
    bool exists;
    struct stat status;
} Destination;

/* The open stream that `path` names, or NO_DESCRIPTOR. Reopening it by name would rewind it. */
static int inherited_descriptor(const char *path)
{
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return STDOUT_FILENO;
    if (strcmp(path, "/dev/stderr") == 0)
        return STDERR_FILENO;
    for (size_t i = 0; i < SDL_arraysize(folders); i++) {
        const size_t length = strlen(folders[i]);
        int64_t number;
        if (strncmp(path, folders[i], length) == 0 && parse_integer(path + length, &number) && number >= 0 &&
            number <= INT_MAX)
            return (int)number;
    }
    return NO_DESCRIPTOR;
}

/* Follows links one by one, since realpath fails on a link whose target does not exist yet. */
static bool find_destination(Destination *destination, const char *path, Error *error)
{
    snprintf(destination->path, PATH_SIZE, "%s", path);
    for (int links = 0; links < MAX_LINKS; links++) {
        char target[PATH_SIZE] = "", beside[PATH_SIZE];
        destination->descriptor = inherited_descriptor(destination->path);
        if (destination->descriptor != NO_DESCRIPTOR ||
            readlink(destination->path, target, sizeof target - 1) < 0) {
            destination->exists = stat(destination->path, &destination->status) == 0;
            return true;
        }
        path_beside(beside, strchr(destination->path, '/') ? destination->path : "./", target);
        snprintf(destination->path, PATH_SIZE, "%s", *target == '/' ? target : beside);
    }
    errno = ELOOP;
    return fail_with_errno(error, "write");
}

static bool is_stream(const Destination *destination)
{
    return destination->descriptor != NO_DESCRIPTOR ||
           (destination->exists && !S_ISREG(destination->status.st_mode));
}

static bool check_destination(const Destination *destination, Error *error)
{
    if (destination->descriptor != NO_DESCRIPTOR)
        return fcntl(destination->descriptor, F_GETFD) != -1 || fail_with_errno(error, "write");
    if (destination->exists && S_ISDIR(destination->status.st_mode)) {
        errno = EISDIR;
        return fail_with_errno(error, "write");
    }
    if (destination->exists && access(destination->path, W_OK) != 0)
        return fail_with_errno(error, "write");
    char folder[PATH_SIZE];
    path_beside(folder, destination->path, ".");
    return is_stream(destination) || access(folder, W_OK) == 0 || fail_with_errno(error, "write");
}

bool file_check_writable(const char *path, Error *error)
{
    Destination destination;
    return find_destination(&destination, path, error) && check_destination(&destination, error);
}

bool file_holds_data(const char *path)
{
    Destination destination;
    Error ignored;
    return find_destination(&destination, path, &ignored) && destination.exists && !is_stream(&destination) &&
           destination.status.st_size > 0;
}

bool file_is_stdout(const char *path)
{
    Destination destination;
    Error ignored;
    return path && find_destination(&destination, path, &ignored) && destination.descriptor == STDOUT_FILENO;
}

static void temporary_path(char out[PATH_SIZE], const char *sibling)
{
    char name[64];
    snprintf(name, sizeof name, ".isoterra-%ld-%" SDL_PRIx64 ".part", (long)getpid(),
             SDL_GetPerformanceCounter());
    path_beside(out, sibling, name);
}

/* On the same disk as `sibling`. NULL on failure, with errno set. */
static FILE *open_unnamed(const char *sibling)
{
    char path[PATH_SIZE];
#ifdef O_TMPFILE
    path_beside(path, sibling, ".");
    const int descriptor = open(path, O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
    if (descriptor >= 0)
        return fdopen(descriptor, "w+b");
#endif
    temporary_path(path, sibling);
    FILE *stream = fopen(path, "w+bx");
    if (stream)
        remove(path);
    return stream;
}

static bool write_all(int descriptor, const uint8_t *bytes, size_t size)
{
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EINTR)
            return false;
        bytes += SDL_max(written, 0);
        size -= (size_t)SDL_max(written, 0);
    }
    return true;
}

static bool copy_to(int descriptor, FILE *source)
{
    uint8_t bytes[COPY_BYTES];
    if (fseek(source, 0, SEEK_SET) != 0)
        return false;
    for (size_t size = sizeof bytes; size == sizeof bytes;) {
        size = fread(bytes, 1, sizeof bytes, source);
        if (ferror(source) || !write_all(descriptor, bytes, size))
            return false;
    }
    return true;
}

static bool sync_to_disk(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}

static bool copy_to_path(const char *path, int flags, FILE *source)
{
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC | flags, 0666);
    if (descriptor < 0)
        return false;
    const bool copied = copy_to(descriptor, source) && sync_to_disk(descriptor);
    return close(descriptor) == 0 && copied;
}

/* Fails if the name is taken, or the file system cannot link an open file. */
static bool link_as(FILE *unnamed, const char *path)
{
    char handle[64];
    snprintf(handle, sizeof handle, "/proc/self/fd/%d", fileno(unnamed));
    return linkat(AT_FDCWD, handle, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

/* Reserves the name, so that FILE_KEEP_EXISTING also holds in a race with another program. */
static bool create_exclusively(const char *path)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return descriptor >= 0 && close(descriptor) == 0;
}

static bool rename_into_place(FILE *unnamed, const Destination *destination, FileOverwrite overwrite,
                              Error *error)
{
    char temporary[PATH_SIZE];
    temporary_path(temporary, destination->path);
    signals_hold(true);
    bool ok = link_as(unnamed, temporary) || copy_to_path(temporary, O_CREAT | O_EXCL, unnamed);
    if (ok && destination->exists)
        chmod(temporary, destination->status.st_mode & 0777);
    ok = ok && (overwrite == FILE_REPLACE || create_exclusively(destination->path));
    ok = ok && rename(temporary, destination->path) == 0;
    if (!ok) {
        fail_with_errno(error, "write");
        remove(temporary);
    }
    signals_hold(false);
    return ok;
}

/* A new name survives a power cut only once its folder is synced. */
static void sync_folder(const char *path)
{
    char folder[PATH_SIZE];
    path_beside(folder, path, ".");
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return;
    fsync(descriptor);
    close(descriptor);
}

static bool move_into_place(FILE *unnamed, const Destination *destination, FileOverwrite overwrite,
                            Error *error)
{
    if (!sync_to_disk(fileno(unnamed)))
        return fail_with_errno(error, "write");
    if (!link_as(unnamed, destination->path) && !rename_into_place(unnamed, destination, overwrite, error))
        return false;
    sync_folder(destination->path);
    return true;
}

static bool copy_to_stream(FILE *unnamed, const Destination *destination, Error *error)
{
    fflush(stdout);
    const bool sent = destination->descriptor == NO_DESCRIPTOR ? copy_to_path(destination->path, 0, unnamed)
                                                               : copy_to(destination->descriptor, unnamed);
    return sent || fail_with_errno(error, "write");
}

bool file_write(const char *path, FileOverwrite overwrite, FileWriter *writer, const void *content,
                Error *error)
{
    Destination destination;
    if (overwrite == FILE_KEEP_EXISTING && path_exists(path)) {
        errno = EEXIST;
        return fail_with_errno(error, "write");
    }
    if (!find_destination(&destination, path, error) || !check_destination(&destination, error))
        return false;
    FILE *unnamed = is_stream(&destination) ? stream_open_temporary() : open_unnamed(destination.path);
    if (!unnamed)
        return fail_with_errno(error, is_stream(&destination) ? "write in the temporary folder" : "write");

    /* A file system takes a few large writes much faster than many of one row each. */
    char *buffer = allocate(BUFFER_BYTES, 1);
    setvbuf(unnamed, buffer, _IOFBF, BUFFER_BYTES);
    bool ok = writer(unnamed, content, error);
    /* The system's reason, such as a full disk, says more than a library's "write error". */
    if (fflush(unnamed) != 0 || ferror(unnamed))
        ok = fail_with_errno(error, "write");
    if (ok && is_stream(&destination))
        ok = copy_to_stream(unnamed, &destination, error);
    else if (ok)
        ok = move_into_place(unnamed, &destination, overwrite, error);
    fclose(unnamed);
    free(buffer);
    return ok;
}

bool file_append(const char *path, const void *bytes, size_t size, Error *error)
{
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_with_errno(error, "write");
    const off_t end = lseek(descriptor, 0, SEEK_END);
    const bool ok = end >= 0 && write_all(descriptor, bytes, size) && sync_to_disk(descriptor);
    if (!ok) {
        fail_with_errno(error, "write");
        if (ftruncate(descriptor, end) != 0)
            fail_with_errno(error, "write");
    }
    close(descriptor);
    return ok;
}
