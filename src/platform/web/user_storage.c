/* user_storage.h, the user folder and file locks, for a page. page/storage.js does the work. */
#include "platform/user_storage.h"
#include "platform/file.h"
#include "platform/web/page.h"

#include <SDL_stdinc.h>

/* Each tab has a folder of its own, and works in it. */
bool path_in_user_folder(char out[PATH_SIZE], const char *name, Error *error)
{
    (void)error;
    char folder[PATH_SIZE];
    path_absolute(folder, ".");
    snprintf(out, PATH_SIZE, "%s/%s", folder, name);
    return true;
}

bool user_storage_take_failure(Error *failure)
{
    char message[sizeof failure->message];
    if (!page_take_storage_failure(message, sizeof message))
        return false;
    error_set(failure, "%s", message);
    return true;
}

/* A lock that is waited for guards an edit to a shared file. A tab needs none: it edits its own copy, which
 * is then merged with the stored one in a transaction. */
bool file_lock(FileLock *lock, const char *path, LockPatience patience)
{
    if (patience == LOCK_WHEN_FREE)
        return true;
    if (!page_lock(path))
        return false;
    *lock = (FileLock){true, (intptr_t)SDL_strdup(path)};
    return true;
}

void file_unlock(FileLock *lock)
{
    char *path = (char *)lock->handle; // NOLINT(performance-no-int-to-ptr): file_lock put a pointer there
    if (path)
        page_unlock(path);
    SDL_free(path);
    *lock = (FileLock){0};
}
