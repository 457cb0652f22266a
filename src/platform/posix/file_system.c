/* The half of file.h that asks the system, but for writing and locks. */
#include "base/random.h"
#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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
    status.st_ino = 0; /* a page numbers its files afresh at each start */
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
