/* Keeps a journal of the unsaved edits, in the background, so that a crash loses only the last moment. */
#include "document/file_names.h"
#include "document/service.h"
#include "platform/clock.h"
#include "platform/jobs.h"

/* Painting one place over and over adds patches without end. Past this much waste, they are rewritten. */
enum { WASTE_FACTOR = 4, WASTE_ALLOWANCE = 16 << 20, TILE_BYTES = 4 * EDIT_TILE_SIDE * EDIT_TILE_SIDE };

/* The journal that the open document was restored from. */
typedef struct {
    RecoveryFile file;
    RestoreOutcome outcome;
    JournalHeader header;
    uint64_t revision, stamp; /* the document's, when it was restored */
} Origin;

typedef struct {
    RecoveryFile file;
    Origin origin;
    uint64_t revision;   /* of the last change that the journal holds */
    uint64_t base_stamp; /* of the map file that its patches apply to */
    size_t bytes;        /* in the journal; 0 when it must be rewritten */
    int ticks_since_write;
    bool failing; /* the player has been told */

    /* The task owns these while it runs. */
    Task task;
    JournalHeader header;
    JournalEntries entries;
    bool rewrite, written;
    Error error;
} Recovery;

static Recovery *recovery_of(const App *app)
{
    return app->service_states[SERVICE_RECOVERY];
}

/* Takes none if the file has changed since the map was read, as the patches would not be for those bytes. */
static void take_fingerprint(JournalHeader *header, Progress *progress)
{
    if (header->alone || header->fingerprint.size > 0 || !header->stamp)
        return;
    const Fingerprint fingerprint = fingerprint_of(header->map, progress);
    if (file_stamp(header->map) == header->stamp)
        header->fingerprint = fingerprint;
}

static bool write_entries(void *data, Progress *progress)
{
    Recovery *recovery = data;
    if (recovery->rewrite)
        take_fingerprint(&recovery->header, progress);
    recovery->written = (recovery->rewrite ? journal_create : journal_append)(
        recovery->file.path, &recovery->header, &recovery->entries, &recovery->error);
    return false;
}

/* Call once its edits are in another file, or were discarded. A journal that did not restore whole may still
 * be needed: one that lacked its map is offered again, and a doubtful one stays on disk. */
static void retire_origin(Origin *origin)
{
    if (origin->outcome == RESTORED_WHOLE)
        recovery_file_remove(&origin->file);
    else if (origin->outcome == RESTORED_IN_DOUBT)
        recovery_file_set_aside(&origin->file);
    else
        recovery_file_release(&origin->file);
}

static void report_failure(App *app)
{
    Recovery *recovery = recovery_of(app);
    error_prefix(&recovery->error, "No recovery copy can be kept, so save often");
    if (!recovery->failing)
        game_report(app_game(app), &recovery->error);
    recovery->failing = true;
    recovery->bytes = 0;
    app->dirty = true;
}

static void after_write(App *app)
{
    Recovery *recovery = recovery_of(app);
    recovery->bytes += recovery->entries.size;
    journal_entries_free(&recovery->entries);
    if (!recovery->written) {
        report_failure(app);
        return;
    }
    recovery->failing = false;
    if (recovery->origin.outcome != RESTORED_ALONE)
        retire_origin(&recovery->origin);
}

static JournalHeader make_header(const Document *document)
{
    const bool saved = *document->saved.path;
    JournalHeader header = {.prepared = document->settings.prepared,
                            .stamp = document->stamp,
                            .size = {document->file.map.width, document->file.map.height},
                            .scale = saved ? document->saved.scale : 1,
                            .offset = saved ? document->saved.offset : 0};
    header.white = white_level(&document->file.map) * header.scale;
    map_spec_absolute(header.map, document_path(document));
    snprintf(header.options, sizeof header.options, "%s", document->settings.spelling);
    const Date date = clock_date();
    const int minutes = (int)date.seconds / 60;
    snprintf(header.began, sizeof header.began, "%d-%02d-%02d %02d:%02d", date.year, date.month, date.day,
             minutes / 60, minutes % 60);
    return header;
}

/* Edits that were restored without their map keep naming that map, until they are saved as a new one. */
static void renew_header(Recovery *recovery, const Document *document)
{
    const JournalHeader last = recovery->header, *origin = &recovery->origin.header;
    JournalHeader *header = &recovery->header;
    *header = make_header(document);
    if (recovery->origin.outcome == RESTORED_ALONE && !*document->saved.path) {
        snprintf(header->map, sizeof header->map, "%s", origin->map);
        header->stamp = origin->stamp;
        header->fingerprint = origin->fingerprint;
        header->guessed = origin->guessed;
        header->alone = true;
    } else if (header->stamp == last.stamp) {
        header->fingerprint = last.fingerprint;
    }
}

static void start_write(App *app)
{
    Recovery *recovery = recovery_of(app);
    const Document *document = app->session->document;
    const ChangeLog *changes = &document->history.changes;
    recovery->ticks_since_write = 0;
    char name[PATH_SIZE];
    new_file_name(name, document, "");
    if (!*recovery->file.path && !recovery_file_reserve(&recovery->file, name, &recovery->error)) {
        report_failure(app);
        return;
    }

    recovery->rewrite = recovery->bytes == 0 || recovery->base_stamp != document->stamp ||
                        recovery->bytes > changes->count * TILE_BYTES * WASTE_FACTOR + WASTE_ALLOWANCE;
    if (recovery->rewrite) {
        renew_header(recovery, document);
        recovery->bytes = 0;
        recovery->base_stamp = document->stamp;
        recovery->revision = document->saved.revision;
    }
    for (size_t i = 0; i < changes->count; i++)
        if (changes->tiles[i].revision > recovery->revision)
            journal_add_patch(&recovery->entries, &document->file.map, changes->tiles[i].area);
    recovery->revision = changes->revision;
    task_start(&recovery->task, write_entries, recovery);
}

bool recovery_is_up_to_date(const App *app)
{
    const Recovery *recovery = recovery_of(app);
    const Origin *origin = &recovery->origin;
    const Document *document = app->session->document;
    const uint64_t revision = document->history.changes.revision;
    return (recovery->bytes > 0 && recovery->base_stamp == document->stamp &&
            recovery->revision == revision) ||
           (*origin->file.path && origin->stamp == document->stamp && origin->revision == revision);
}

/* Someone may delete a journal, or the whole user folder. The next write then claims a new name, which
 * recreates the folder. */
static void drop_vanished_files(Recovery *recovery)
{
    if (*recovery->origin.file.path && !path_exists(recovery->origin.file.path))
        recovery_file_remove(&recovery->origin.file);
    if (*recovery->file.path && !path_exists(recovery->file.path)) {
        recovery_file_remove(&recovery->file);
        recovery->bytes = 0;
    }
}

void recovery_wait(App *app)
{
    Task *task = &recovery_of(app)->task;
    if (!task_is_running(task))
        return;
    task_wait(task);
    after_write(app);
}

void recovery_flush(App *app)
{
    recovery_wait(app);
    drop_vanished_files(recovery_of(app));
    if (undo_has_unsaved(&app->session->document->history) && !recovery_is_up_to_date(app))
        start_write(app);
    recovery_wait(app);
}

/* Call once the edits have been saved, undone or discarded. */
static void drop_journals(App *app)
{
    recovery_wait(app);
    Recovery *recovery = recovery_of(app);
    recovery_file_remove(&recovery->file);
    retire_origin(&recovery->origin);
    recovery->origin.outcome = RESTORED_WHOLE;
    recovery->bytes = 0;
}

void recovery_adopt(App *app, const Restoration *restoration, RecoveryFile *file)
{
    const Document *document = app->session->document;
    drop_journals(app);
    recovery_of(app)->origin = (Origin){*file, restoration->outcome, restoration->header,
                                        document->history.changes.revision, document->stamp};
    *file = (RecoveryFile){0};
}

static void update(App *app, int ticks)
{
    Recovery *recovery = recovery_of(app);
    const UndoHistory *history = &app->session->document->history;
    if (task_poll(&recovery->task))
        after_write(app);
    if (recovery->ticks_since_write < RECOVERY_INTERVAL_TICKS)
        recovery->ticks_since_write += ticks;
    if (task_is_running(&recovery->task))
        return;

    if (app_watch_is_due(app, ticks) || !recovery_is_up_to_date(app))
        drop_vanished_files(recovery);
    const bool may_wait = history->open || recovery->failing;
    if (!undo_has_unsaved(history))
        drop_journals(app);
    else if (!recovery_is_up_to_date(app) &&
             (!may_wait || recovery->ticks_since_write >= RECOVERY_INTERVAL_TICKS))
        start_write(app);
}

static void close_recovery(App *app)
{
    const Document *document = app->session->document;
    if (document && *app->failure.message && undo_has_unsaved(&document->history)) {
        recovery_flush(app);
        recovery_file_release(&recovery_of(app)->file);
        recovery_file_release(&recovery_of(app)->origin.file);
    }
    drop_journals(app);
}

const Service recovery_service = {
    .state_size = sizeof(Recovery), .close = close_recovery, .on_new_map = drop_journals, .update = update};
