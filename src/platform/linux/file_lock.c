/* The locks of file.h. */
#include "platform/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

bool file_lock(FileLock *lock, const char *path, LockPatience patience)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    /* A file system that has no locks should not stop the work. */
    if (flock(descriptor, LOCK_EX | (patience == LOCK_IF_FREE ? LOCK_NB : 0)) != 0 && errno == EWOULDBLOCK) {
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
