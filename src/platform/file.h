/* Reading and writing files. Messages give the cause alone: the caller adds the file's name with fail_within.
 */
#pragma once

#include "platform/inputs.h"
#include "platform/path.h"

#include <stdint.h>
#include <stdio.h>

/* Opens an ordinary file, and lists it in `inputs`. Folders, pipes and devices are refused, as reading them
 * could hang. */
FILE *file_open(const char *path, Inputs *inputs, int64_t *size, Error *error);

/* Text as editors save it (UTF-8, or UTF-16 with its mark) as an owned UTF-8 string, or NULL. */
char *file_read_text(const char *path, Inputs *inputs, int64_t max_bytes, Error *error);
char *text_decode(const uint8_t *bytes, size_t size, Error *error);

/* Fills a seekable stream that is open for reading too. It need not check each write, nor close it. */
typedef bool FileWriter(FILE *stream, const void *content, Error *error);

typedef enum { FILE_REPLACE, FILE_KEEP_EXISTING } FileOverwrite;

/* Afterwards `path` holds either all of the new content or exactly what it held before, and nothing else is
 * left behind, even if the program is killed. Links are followed. A device or a pipe is written through, and
 * so is a stream that the program was started with: "-", /dev/stdout, /dev/fd/3. */
bool file_write(const char *path, FileOverwrite overwrite, FileWriter *writer, const void *content,
                Error *error);
bool file_write_text(const char *path, FileOverwrite overwrite, const char *text, Error *error);

/* Adds to the end of a file, and returns once that is on the disk. On failure the file is as it was. */
bool file_append(const char *path, const void *bytes, size_t size, Error *error);

/* Whether file_write has a chance. Better to hear before a long job than after it. */
bool file_check_writable(const char *path, Error *error);

/* Whether file_write would replace anything: an ordinary file that is not empty. */
bool file_holds_data(const char *path);

/* Whether writing to `path`, which may be NULL, is writing to stdout. Nothing else may then be printed there.
 */
bool file_is_stdout(const char *path);

/* These set errno when they fail. */
bool file_remove(const char *path);
bool file_rename(const char *from, const char *to);

/* Differs after any save, whether in place or by rename. 0 when there is no such file. */
uint64_t file_stamp(const char *path);

/* Notices that another program has saved a file. Starts as {0}. */
typedef struct {
    uint64_t polled, loaded; /* the stamps at the last poll and at the last load */
} FileWatch;

/* Call now and then with the file's stamp, or a hash of several. True once it differs from the loaded one and
 * has stayed the same for two polls, since a file that has only just changed may be half written. */
bool file_watch_poll(FileWatch *watch, uint64_t stamp);
void file_watch_mark_loaded(FileWatch *watch, uint64_t stamp);

/* Keeps other runs of this program off a file or a folder. It ends with the process. Starts as {0}. */
typedef struct {
    bool held;
    intptr_t handle; /* the system's */
} FileLock;

typedef enum { LOCK_IF_FREE, LOCK_WHEN_FREE } LockPatience;

bool file_lock(FileLock *lock, const char *path, LockPatience patience);
void file_unlock(FileLock *lock);

/* Fails with "cannot ACTION: the system's reason". */
bool fail_with_errno(Error *error, const char *action);
