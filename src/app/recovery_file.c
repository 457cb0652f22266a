#include "app/recovery_file.h"

#include "app/new_files.h"

#include <SDL_timer.h>
#include <inttypes.h>
#include <string.h>

/* A journal is replaced now and then, which would shed a lock on it. So the lock is on a file beside it. */
static void lock_path(char out[PATH_SIZE], const char *journal)
{
    snprintf(out, PATH_SIZE, "%.*s.lock", (int)(path_extension(journal) - journal), journal);
}

static bool claim(RecoveryFile *file, const char *path, Error *error)
{
    char lock[PATH_SIZE];
    lock_path(lock, path);
    if (!path_exists(lock) && !file_write_text(lock, FILE_KEEP_EXISTING, "", error))
        return fail_within(error, lock);
    if (!file_lock(&file->lock, lock, LOCK_IF_FREE))
        return fail(error, "%s: is in use", path);
    snprintf(file->path, PATH_SIZE, "%s", path);
    return true;
}

bool recovery_file_reserve(RecoveryFile *file, const char *name, Error *error)
{
    char unique[PATH_SIZE], path[PATH_SIZE];
    snprintf(unique, sizeof unique, "%s-%" PRIx64, name, (uint64_t)SDL_GetPerformanceCounter());
    return new_file_path(path, NULL, unique, JOURNAL_EXTENSION, error) && claim(file, path, error);
}

void recovery_file_release(RecoveryFile *file)
{
    file_unlock(&file->lock);
    *file = (RecoveryFile){0};
}

void recovery_file_remove(RecoveryFile *file)
{
    if (!*file->path)
        return;
    char lock[PATH_SIZE];
    lock_path(lock, file->path);
    file_remove(file->path);
    file_remove(lock);
    recovery_file_release(file);
}

typedef struct {
    RecoveryFile *file;
    JournalHeader *header;
} Search;

static bool read_header(const char *path, JournalHeader *header, Error *error)
{
    int64_t size;
    FILE *stream = file_open(path, NOT_AN_INPUT, &size, error);
    if (!stream)
        return false;
    const bool ok = journal_read_header(stream, header, error);
    fclose(stream);
    return ok;
}

/* One that cannot be read is left where it is: it may be a newer version's. */
static void take_if_latest(void *data, const char *path)
{
    const Search *search = data;
    JournalHeader header;
    RecoveryFile file = {0};
    Error passed_over;
    if (!path_has_extension(path, JOURNAL_EXTENSION) || !read_header(path, &header, &passed_over))
        return;
    if (*search->file->path && strcmp(header.began, search->header->began) <= 0)
        return;
    if (!claim(&file, path, &passed_over))
        return;
    recovery_file_release(search->file);
    *search->file = file;
    *search->header = header;
}

bool recovery_file_find(RecoveryFile *file, JournalHeader *header)
{
    char folder[PATH_SIZE];
    Error nowhere;
    if (new_file_folder(folder, NULL, &nowhere))
        path_visit_neighbours(folder, take_if_latest, &(Search){file, header}, &nowhere);
    return *file->path;
}
