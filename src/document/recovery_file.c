/* Finds, locks and removes the journals on disk. */
#include "document/file_names.h"
#include "document/journal.h"

#include <SDL_timer.h>
#include <inttypes.h>
#include <string.h>

/* A journal is replaced now and then, which would drop a lock on it, so the lock is on a file beside it. */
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

typedef struct {
    void (*visit)(void *data, const char *path, const JournalHeader *header);
    void *data;
} Walk;

/* An unreadable journal is left alone: a newer version may have written it. */
static void visit_if_journal(void *data, const char *path)
{
    if (!path_has_extension(path, JOURNAL_EXTENSION))
        return;
    const Walk *walk = data;
    JournalHeader header;
    Error ignored;
    int64_t size;
    FILE *stream = file_open(path, NOT_AN_INPUT, &size, &ignored);
    if (!stream)
        return;
    const bool is_readable = journal_read_header(&header, stream, path, &ignored);
    fclose(stream);
    if (is_readable)
        walk->visit(walk->data, path, &header);
}

static void visit_journals(Walk walk)
{
    char folder[PATH_SIZE];
    Error ignored;
    if (new_file_folder(folder, NULL, &ignored))
        path_visit_siblings(folder, visit_if_journal, &walk, &ignored);
}

static void remove_lock(RecoveryFile *file)
{
    char lock[PATH_SIZE];
    lock_path(lock, file->path);
    file_remove(lock);
    recovery_file_release(file);
}

void recovery_file_set_aside(RecoveryFile *file)
{
    if (!*file->path)
        return;
    char aside[PATH_SIZE];
    journal_aside_path(aside, file->path);
    if (!path_exists(aside))
        file_rename(file->path, aside);
    remove_lock(file);
}

typedef struct {
    const char *path;
    bool found;
} DependentSearch;

static void check_dependent(void *data, const char *path, const JournalHeader *header)
{
    DependentSearch *search = data;
    search->found |= path_same_file(header->map, search->path) && !path_same_file(path, search->path);
}

void recovery_file_remove(RecoveryFile *file)
{
    if (!*file->path)
        return;
    DependentSearch search = {.path = file->path};
    visit_journals((Walk){check_dependent, &search});
    if (search.found) {
        recovery_file_set_aside(file);
        return;
    }
    file_remove(file->path);
    remove_lock(file);
}

typedef struct {
    RecoveryFile *file;
    JournalHeader *header;
    JournalFilter *wanted;
    void *data;
} Search;

/* Headers give the time to the minute. Within a minute, the names of a map's journals give their order. */
static bool is_later(const Search *search, const char *path, const JournalHeader *header)
{
    const int order = strcmp(header->began, search->header->began);
    return order != 0 ? order > 0 : strcmp(path, search->file->path) > 0;
}

static void take_if_latest(void *data, const char *path, const JournalHeader *header)
{
    const Search *search = data;
    RecoveryFile file = {0};
    Error ignored;
    if (journal_is_set_aside(path) || (*search->file->path && !is_later(search, path, header)) ||
        (search->wanted && !search->wanted(search->data, path, header)) || !claim(&file, path, &ignored))
        return;
    recovery_file_release(search->file);
    *search->file = file;
    *search->header = *header;
}

bool recovery_file_find(RecoveryFile *file, JournalHeader *header, JournalFilter *wanted, void *data)
{
    visit_journals((Walk){take_if_latest, &(Search){file, header, wanted, data}});
    return *file->path;
}
