/* Files are first made with no names, on every core, so that a failure or a signal leaves nothing behind. */
#include "export/file_set.h"

#include "base/maths.h"
#include "base/memory.h"
#include "formats/archive.h"
#include "formats/sidecars.h"
#include "platform/jobs.h"
#include "platform/process.h"

enum { ZIP_BATCH = 32 }; /* files that are open at once */

typedef struct {
    const FileSet *set;
    const char *path;
    const Inputs *inputs;
    Progress *progress;
    double share_before; /* of the progress */
} SetJob;

/* Some consecutive files of the set, each in a temporary stream. */
typedef struct {
    const SetJob *job;
    int first, count;
    FILE **streams;
    atomic_int started;
    atomic_bool failed;
    Error *error; /* set by the first to fail */
} Batch;

static void member_path(char path[PATH_SIZE], const SetJob *job, int index)
{
    char name[PATH_SIZE];
    job->set->name(name, job->set->content, index);
    path_beside(path, job->path, name);
}

static bool make_file(Batch *batch, int index, Error *error)
{
    const SetJob *job = batch->job;
    const double share = (double)(batch->first + batch->started++) / job->set->count;
    if (!progress_report(job->progress, job->share_before + (1 - job->share_before) * share, 1, error))
        return false;
    FILE *stream = batch->streams[index] = stream_open_temporary();
    const bool ok = stream && job->set->write(stream, job->set->content, batch->first + index, error);
    if (!stream || fflush(stream) != 0 || ferror(stream))
        return fail_with_errno(error, "write in the temporary folder");
    return ok;
}

static void make_unless_failed(void *shared, int index)
{
    Batch *batch = shared;
    Error error;
    if (!batch->failed && !make_file(batch, index, &error) && !atomic_exchange(&batch->failed, true))
        *batch->error = error;
}

/* It must be closed even on failure. */
static bool batch_make(Batch *batch, const SetJob *job, int first, int count, Error *error)
{
    *batch = (Batch){job, first, count, allocate((size_t)count, sizeof(FILE *)), .error = error};
    parallel_for(count, make_unless_failed, batch);
    return !batch->failed && (first + count < job->set->count || progress_report(job->progress, 1, 1, error));
}

static void batch_close(Batch *batch)
{
    for (int i = 0; i < batch->count; i++)
        if (batch->streams[i])
            fclose(batch->streams[i]);
    free((void *)batch->streams);
}

static bool write_zip(FILE *stream, const void *content, Error *error)
{
    const SetJob *job = content;
    const FileSet *set = job->set;
    Archive *zip = archive_create(stream, error);
    bool ok = zip != NULL;
    for (int first = 0; ok && first < set->count; first += ZIP_BATCH) {
        Batch batch;
        ok = batch_make(&batch, job, first, min_int(set->count - first, ZIP_BATCH), error);
        for (int i = 0; ok && i < batch.count; i++) {
            char name[PATH_SIZE];
            set->name(name, set->content, first + i);
            ok = archive_add(zip, name, batch.streams[i], error);
        }
        batch_close(&batch);
    }
    archive_close(zip);
    return ok;
}

static bool check_paths(const SetJob *job, Error *error)
{
    for (int i = 0; i < job->set->count; i++) {
        char path[PATH_SIZE];
        member_path(path, job, i);
        if (!inputs_check_output(job->inputs, path, error) ||
            !stale_sidecars_check(&(NewRaster){path, .inputs = job->inputs}, error))
            return false;
        if (!file_check_writable(path, error))
            return fail_within(error, path);
    }
    return true;
}

static bool copy_stream(FILE *stream, const void *content, Error *error)
{
    FILE *source = (FILE *)content;
    uint8_t bytes[1 << 16];
    if (!stream_seek(source, 0))
        return fail_with_errno(error, "write");
    for (size_t size = sizeof bytes; size == sizeof bytes && !ferror(source);) {
        size = fread(bytes, 1, sizeof bytes, source);
        fwrite(bytes, 1, size, stream);
    }
    return !ferror(source) || fail_with_errno(error, "write");
}

/* Every file reaches the disk under a hidden name before any takes its own, so that a full disk leaves an
 * earlier set as it was. Signals wait meanwhile. */
static bool move_into_place(const Batch *batch, Error *error)
{
    char(*hidden)[PATH_SIZE] = allocate((size_t)batch->count, PATH_SIZE);
    char path[PATH_SIZE], stem[PATH_SIZE];
    path_beside(stem, batch->job->path, ".isoterra-tile");
    int written = 0, renamed = 0;
    bool ok = true;
    while (ok && written < batch->count) {
        signals_hold(true);
        path_unused(hidden[written], stem, ".part");
        ok = file_write(hidden[written], FILE_KEEP_EXISTING, copy_stream, batch->streams[written], error);
        written += ok;
    }
    while (ok && renamed < batch->count) {
        member_path(path, batch->job, renamed);
        ok = file_rename(hidden[renamed], path) || fail_with_errno(error, "write");
        renamed += ok;
    }
    for (int i = 0; !ok && i < written; i++) {
        member_path(path, batch->job, i);
        file_remove(i < renamed ? path : hidden[i]);
    }
    signals_hold(false);
    free(hidden);
    return ok;
}

static bool write_loose(const SetJob *job, Error *error)
{
    if (!check_paths(job, error))
        return false;
    Batch batch;
    bool ok = (batch_make(&batch, job, 0, job->set->count, error) && move_into_place(&batch, error)) ||
              fail_within(error, job->path);
    batch_close(&batch);
    for (int i = 0; ok && i < job->set->count; i++) {
        char path[PATH_SIZE];
        member_path(path, job, i);
        ok = stale_sidecars_remove(&(NewRaster){path, .inputs = job->inputs}, error);
    }
    return ok;
}

bool file_set_write(const FileSet *set, const char *path, const Inputs *inputs, Progress *progress,
                    Error *error)
{
    const SetJob job = {set, path, inputs, progress, progress ? progress->thousandths / 1000.0 : 0};
    if (!path_has_extension(path, ".zip"))
        return write_loose(&job, error);
    return file_write(path, FILE_REPLACE, write_zip, &job, error) || fail_within(error, path);
}
