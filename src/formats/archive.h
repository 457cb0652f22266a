/* Reads .zip and .gz files, and writes .zip. A .gz has one member, named like the file without ".gz". Error
 * messages do not name the file. */
#pragma once

#include "base/error.h"
#include "platform/path.h"

#include <stdint.h>
#include <stdio.h>

typedef struct Archive Archive;

typedef struct {
    char name[PATH_SIZE];
    int64_t size;   /* unpacked; 0 if the archive does not say */
    int other_maps; /* members that were ranked as high */
} ArchiveMember;

typedef enum { ARCHIVE_NONE, ARCHIVE_ZIP, ARCHIVE_GZIP } ArchiveKind;

ArchiveKind archive_kind(FILE *stream);

/* `stream` and `name` must outlive the archive. archive_close accepts NULL, and leaves the stream open. */
Archive *archive_open(FILE *stream, const char *name, int64_t size, Error *error);
void archive_close(Archive *archive);

/* Scores a member by its name. The highest wins, and 0 excludes it. */
typedef int ArchiveRank(const char *name);

/* Finds the member of the highest rank. Among equals it takes the largest after compression, which skips
 * masks and quality flags. */
bool archive_choose(Archive *archive, ArchiveRank *rank, ArchiveMember *member, Error *error);

/* Unpacks up to `size` bytes from the start of a member, and returns how many there were, or -1. */
int archive_peek(Archive *archive, const char *name, uint8_t *bytes, int size, Error *error);

/* A member's unpacked size as a .zip declares it, or -1. */
int64_t archive_size_of(Archive *archive, const char *name);

typedef struct {
    int64_t bytes;
    const char *reason; /* ends the message "it unpacks to over N MiB, " */
} UnpackLimit;

bool unpack_limit_check(UnpackLimit limit, int64_t size, Error *error);

/* Checks that a member is intact and within the limit, before another program unpacks it. */
bool archive_check(Archive *archive, const char *name, UnpackLimit limit, Progress *progress, Error *error);

/* Unpacks a member to a temporary file, which the caller closes. NULL if it is absent, damaged or too
 * large. */
FILE *archive_unpack(Archive *archive, const char *name, UnpackLimit limit, Progress *progress, int64_t *size,
                     Error *error);

/* Starts a .zip in a seekable stream. archive_close ends it; the caller then checks the stream for errors. */
Archive *archive_create(FILE *stream, Error *error);
/* Adds all of `content` as it is, since maps and pictures pack slowly and little. The same members always
 * make the same bytes. */
bool archive_add(Archive *archive, const char *name, FILE *content, Error *error);
