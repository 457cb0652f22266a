/* Takes a snapshot of the heights over several frames, chooses a path, and writes it on a task. */
#include "document/saver.h"

#include "base/memory.h"
#include "document/file_names.h"

#include <string.h>

enum { SLICE_CELLS = 2 << 20 }; /* a few milliseconds of copying */

static bool write_to(Saver *saver, FileOverwrite overwrite)
{
    const MapFile *file = &saver->snapshot;
    SavedCopy *copy = &saver->copy;
    if (!map_file_save(file, copy->path, overwrite, &saver->error))
        return false;
    saver->stamp = file_stamp(copy->path);
    map_file_save_mapping(file, copy->path, &copy->scale, &copy->offset);
    if (!map_file_losses(file, copy->path, saver->losses))
        *saver->losses = '\0';
    return true;
}

static bool write_new(Saver *saver, const char *neighbour, const char *suffix)
{
    char name[PATH_SIZE];
    new_file_name(name, saver->document, suffix);
    return new_file_path(saver->copy.path, neighbour, name, map_file_save_extension(&saver->snapshot),
                         &saver->error) &&
           write_to(saver, FILE_KEEP_EXISTING);
}

/* A writable folder can still be full, so the write itself is tried in each. */
static bool write_elsewhere(Saver *saver, const char *suffix)
{
    return write_new(saver, NULL, suffix) || write_new(saver, "", suffix);
}

/* The file dialog confirmed replacing only the name that was typed, so one that gains an extension must be
 * unused. */
static bool write_as_asked(Saver *saver)
{
    saver->copy.named_by_player = true;
    if (*path_extension(saver->asked_path)) {
        snprintf(saver->copy.path, PATH_SIZE, "%s", saver->asked_path);
        return write_to(saver, FILE_REPLACE);
    }
    path_unused(saver->copy.path, saver->asked_path, map_file_save_extension(&saver->snapshot));
    return write_to(saver, FILE_KEEP_EXISTING);
}

/* Not if another program has written to it since, nor if the edits have outgrown its format. */
static bool may_replace_last_save(const Saver *saver)
{
    const Document *document = saver->document;
    if (!*document->saved.path || file_stamp(document->saved.path) != document->stamp)
        return false;
    return document->saved.named_by_player ||
           path_has_extension(document->saved.path,
                              path_extension(map_file_save_extension(&saver->snapshot)));
}

/* On the task's thread. Of the document it reads only names, which nothing changes during a save. */
static bool write_snapshot(void *data, Progress *progress)
{
    (void)progress;
    Saver *saver = data;
    const char *path = document_path(saver->document);
    const char *neighbour = map_spec_is_file(path) ? path : NULL;
    if (saver->kind == SAVE_AS) {
        saver->ok = write_as_asked(saver);
    } else if (saver->kind == SAVE_RESCUED) {
        saver->ok = write_new(saver, neighbour, RECOVERED_SUFFIX) || write_elsewhere(saver, RECOVERED_SUFFIX);
    } else if (saver->kind == SAVE_ELSEWHERE) {
        saver->ok = write_elsewhere(saver, EDITED_SUFFIX);
    } else if (may_replace_last_save(saver)) {
        snprintf(saver->copy.path, PATH_SIZE, "%s", path);
        saver->copy.named_by_player = saver->document->saved.named_by_player;
        saver->ok = write_to(saver, FILE_REPLACE);
    } else {
        const uint64_t stamp = *saver->document->saved.path ? file_stamp(path) : 0;
        saver->spared_last_save = stamp && stamp != saver->document->stamp;
        saver->ok = write_new(saver, neighbour, EDITED_SUFFIX);
    }
    return false;
}

static void start_writing(Saver *saver)
{
    const UndoHistory *history = &saver->document->history;
    saver->undo_state = undo_state(history);
    saver->copy.revision = history->changes.revision;
    task_start(&saver->task, write_snapshot, saver);
}

static void copy_changed_tiles(Saver *saver)
{
    const ChangeLog *changes = &saver->document->history.changes;
    for (size_t i = 0; i < changes->count; i++)
        if (changes->tiles[i].revision > saver->first_revision)
            heightmap_copy_area(&saver->snapshot.map, &saver->document->file.map, changes->tiles[i].area);
}

static bool is_copying(const Saver *saver)
{
    return saver->cells_copied < heightmap_cells(&saver->snapshot.map);
}

static void copy_slice(Saver *saver)
{
    const Heightmap *map = &saver->document->file.map;
    const size_t first = saver->cells_copied, left = heightmap_cells(map) - first;
    const size_t count = left < SLICE_CELLS ? left : SLICE_CELLS;
    memcpy(saver->snapshot.map.samples + first, map->samples + first, count * sizeof(float));
    saver->cells_copied += count;
    if (is_copying(saver))
        return;
    copy_changed_tiles(saver);
    start_writing(saver);
}

void saver_start(Saver *saver, Document *document, SaveKind kind, const char *path)
{
    *saver = (Saver){.document = document,
                     .kind = kind,
                     .snapshot = document->file,
                     .first_revision = document->history.changes.revision};
    snprintf(saver->asked_path, PATH_SIZE, "%s", kind == SAVE_AS ? path : "");
    document->being_saved = true;

    Error no_room;
    const size_t cells = heightmap_cells(&document->file.map);
    float *samples = kind == SAVE_RESCUED ? NULL : try_allocate(cells, sizeof(float), &no_room);
    if (samples) {
        saver->snapshot.map.samples = samples;
        copy_slice(saver);
        return;
    }
    /* With no memory or no time for a snapshot, the map itself is written, and the window waits. */
    saver->cells_copied = cells;
    start_writing(saver);
    task_wait(&saver->task);
}

static void finish_save(Saver *saver)
{
    Document *document = saver->document;
    if (saver->snapshot.map.samples != document->file.map.samples)
        free(saver->snapshot.map.samples);
    saver->document = NULL;
    document->being_saved = false;
    if (!saver->ok)
        return;
    document->saved = saver->copy;
    document->stamp = saver->stamp;
    map_settings_suit_saved_copy(&document->settings,
                                 (Size){document->file.map.width, document->file.map.height});
    undo_mark_saved(&document->history, saver->undo_state);
}

bool saver_poll(Saver *saver)
{
    if (!saver->document)
        return false;
    if (is_copying(saver)) {
        copy_slice(saver);
        return false;
    }
    if (task_is_running(&saver->task) && !task_poll(&saver->task))
        return false;
    finish_save(saver);
    return true;
}

bool saver_wait(Saver *saver)
{
    if (!saver->document)
        return false;
    while (is_copying(saver))
        copy_slice(saver);
    task_wait(&saver->task);
    finish_save(saver);
    return true;
}
