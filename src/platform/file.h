/* Reading and writing files. Error messages give only the cause: the caller adds the name with fail_within.
 */
#pragma once

#include "platform/path.h"

#include <stdint.h>
#include <stdio.h>

/* Fails with "cannot ACTION: the system's reason". */
bool fail_with_errno(Error *error, const char *action);

typedef struct Input Input;
struct Input {
    Input *_Atomic next;
    char path[];
};

/* The files that a command has read, in order, so that it never overwrites one. file_open is the only way to
 * read a file and takes this list, so no reader can forget it. Thread-safe. Starts as {NULL}. */
typedef struct {
    Input *_Atomic first;
} Inputs;

/* An always-empty list, for a file that may be replaced after it is read: one of the game's own stores, or
 * one that is only opened to detect its format. */
#define NOT_AN_INPUT ((Inputs *)NULL)

/* Lists a file that will be opened later, or by another program. False if the same string is already listed.
 */
bool inputs_add(Inputs *inputs, const char *path);
void inputs_free(Inputs *inputs);
/* Whether `path` is one of the inputs, by any name or link. */
bool inputs_have(const Inputs *inputs, const char *path);
/* Fails if it is, with a message that names it. */
bool inputs_check_output(const Inputs *inputs, const char *path, Error *error);

/* Opens a regular file for reading, and adds it to `inputs`. Folders, pipes and devices are refused, since
 * reading them could hang. */
FILE *file_open(const char *path, Inputs *inputs, int64_t *size, Error *error);

/* Read text as editors save it: UTF-8, or UTF-16 with a byte order mark. They return UTF-8 for the caller to
 * free, or NULL. */
char *file_read_text(const char *path, Inputs *inputs, int64_t max_bytes, Error *error);
char *text_decode(const uint8_t *bytes, size_t size, Error *error);

/* Writes `content` to a seekable read-write stream. It need not check each write, and must not close it. */
typedef bool FileWriter(FILE *stream, const void *content, Error *error);

typedef enum { FILE_REPLACE, FILE_KEEP_EXISTING } FileOverwrite;

/* Atomic: `path` ends up with all of the new content or exactly the old, and no temporary file remains, even
 * if the program is killed. Follows links. Devices, pipes and inherited streams ("-", /dev/stdout, /dev/fd/3)
 * are written to directly. */
bool file_write(const char *path, FileOverwrite overwrite, FileWriter *writer, const void *content,
                Error *error);
bool file_write_text(const char *path, FileOverwrite overwrite, const char *text, Error *error);

/* Returns once the bytes are on the disk. On failure the file is unchanged. */
bool file_append(const char *path, const void *bytes, size_t size, Error *error);

/* Checks before a long job that file_write is likely to succeed after it. */
bool file_check_writable(const char *path, Error *error);
/* Whether file_write would destroy anything: `path` is a regular file and not empty. */
bool file_holds_data(const char *path);
/* Whether `path`, which may be NULL, means stdout. If so, nothing else may be printed there. */
bool file_is_stdout(const char *path);

/* These set errno on failure. */
bool file_remove(const char *path);
bool file_rename(const char *from, const char *to);

/* A hash of the file's metadata that changes with every save, in place or by rename. 0 if it is missing. */
uint64_t file_stamp(const char *path);

/* Notices that another program has saved a file. Starts as {0}. */
typedef struct {
    uint64_t polled, loaded; /* the stamps at the last poll and at the last load */
} FileWatch;

/* Call now and then with the file's stamp, or a hash of several. True once it differs from the loaded one and
 * has stayed the same for two polls, since a file that has only just changed may be half written. */
bool file_watch_poll(FileWatch *watch, uint64_t stamp);
void file_watch_mark_loaded(FileWatch *watch, uint64_t stamp);

/* Keeps other instances of this program off a file or folder, until unlock or exit. Starts as {0}. */
typedef struct {
    bool held;
    intptr_t handle; /* system-specific */
} FileLock;

typedef enum { LOCK_IF_FREE, LOCK_WHEN_FREE } LockMode;

bool file_lock(FileLock *lock, const char *path, LockMode mode);
void file_unlock(FileLock *lock);

/* Two more kinds of stream, to be closed with fclose. Both return NULL and set errno on failure.
 * The first is read-only, and `bytes` must outlive it. The second is a read-write file in TMPDIR that is
 * deleted on closing. */
FILE *stream_open_memory(const void *bytes, size_t size);
FILE *stream_open_temporary(void);

/* As fseek from the start and ftell, but they work past 2 GiB. */
bool stream_seek(FILE *stream, int64_t offset);
int64_t stream_offset(FILE *stream);

/* Seeks and reads atomically, so threads can share a stream. Returns the number of bytes read. */
size_t stream_read_at(FILE *stream, int64_t offset, void *bytes, size_t size);
