/* Paths, reading, streams and locks on POSIX systems. */
#include "base/random.h"
#include "platform/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool path_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_writable(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && status.st_mode & 0222 && access(path, W_OK) == 0;
}

bool path_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

void path_absolute(char out[PATH_SIZE], const char *path)
{
    if (!realpath(path, out))
        snprintf(out, PATH_SIZE, "%s", path);
}

bool path_visit_siblings(const char *path, FolderVisitor *visit, void *data, Error *error)
{
    char sibling[PATH_SIZE];
    path_beside(sibling, path, ".");
    DIR *folder = opendir(sibling);
    if (!folder)
        return fail(error, "cannot open: %s", strerror(errno));
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)
            continue;
        path_beside(sibling, path, entry->d_name);
        visit(data, sibling);
    }
    closedir(folder);
    return true;
}

FILE *file_open(const char *path, Inputs *inputs, int64_t *size, Error *error)
{
    struct stat status;
    const bool found = stat(path, &status) == 0;
    if (found && !S_ISREG(status.st_mode)) {
        error_set(error, S_ISDIR(status.st_mode) ? "is a folder, not a file" : "is not an ordinary file");
        return NULL;
    }
    FILE *stream = found ? fopen(path, "rb") : NULL;
    if (!stream) {
        fail_with_errno(error, "open");
        return NULL;
    }
    inputs_add(inputs, path);
    *size = status.st_size;
    return stream;
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
#ifdef __APPLE__
    const long nanoseconds = status.st_mtimensec;
#else
    const long nanoseconds = status.st_mtim.tv_nsec;
#endif
#ifdef __EMSCRIPTEN__
    status.st_ino = 0; /* a page renumbers its files at each start */
#endif
    const uint64_t time = (uint64_t)status.st_mtime * 1000000000U + (uint64_t)nanoseconds;
    return hash_mix(hash_mix(hash_mix(time) + (uint64_t)status.st_size) + status.st_ino) | 1;
}

bool file_remove(const char *path)
{
    return remove(path) == 0;
}

bool file_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

FILE *stream_open_memory(const void *bytes, size_t size)
{
    return fmemopen((void *)bytes, size, "rb");
}

/* tmpfile would ignore TMPDIR. */
FILE *stream_open_temporary(void)
{
    const char *folder = getenv("TMPDIR");
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/isoterra-XXXXXX", folder && *folder ? folder : "/tmp");
    const int descriptor = mkstemp(path);
    if (descriptor < 0)
        return NULL;
    unlink(path);
    FILE *stream = fdopen(descriptor, "w+b");
    if (!stream)
        close(descriptor);
    return stream;
}

bool stream_seek(FILE *stream, int64_t offset)
{
    return offset >= 0 && fseeko(stream, offset, SEEK_SET) == 0;
}

int64_t stream_offset(FILE *stream)
{
    return ftello(stream);
}

size_t stream_read_at(FILE *stream, int64_t offset, void *bytes, size_t size)
{
    flockfile(stream);
    const size_t count = stream_seek(stream, offset) ? fread(bytes, 1, size, stream) : 0;
    funlockfile(stream);
    return count;
}

#ifndef __EMSCRIPTEN__ /* a page has its own, in web/host.c */
bool file_lock(FileLock *lock, const char *path, LockMode mode)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    /* Carry on if the file system does not support locks. */
    if (flock(descriptor, LOCK_EX | (mode == LOCK_IF_FREE ? LOCK_NB : 0)) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return false;
    }
    *lock = (FileLock){true, descriptor};
    return true;
}

void file_unlock(FileLock *lock)
{
    if (lock->held)
        close((int)lock->handle);
    *lock = (FileLock){0};
}
#endif
