/* A .zip or .gz file, as maps are downloaded. A .gz has one member, named as the file is without its ending.
 * Messages give the cause alone. */
#pragma once

#include "base/progress.h"
#include "platform/path.h"

#include <stdint.h>
#include <stdio.h>

typedef struct Archive Archive;

typedef struct {
    char name[PATH_SIZE];
    int64_t size; /* unpacked; 0 if the archive does not say */
    int rivals;   /* other members of the same rank */
} ArchiveMember;

typedef enum { ARCHIVE_NONE, ARCHIVE_ZIP, ARCHIVE_GZIP } ArchiveKind;

ArchiveKind archive_kind(FILE *stream);

/* `stream` and `name` must outlive it. Closing takes NULL, and leaves the stream open. */
Archive *archive_open(FILE *stream, const char *name, int64_t size, Error *error);
void archive_close(Archive *archive);

/* How much a member of this name is wanted; 0 for not at all. */
typedef int ArchiveRank(const char *name);

/* Finds the member of the highest rank. Of equals it takes the one that packs worst: masks and quality flags
 * pack far better than the heights that they come with. */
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

/* Whether a member is whole and within the limit, for when another program will unpack it. */
bool archive_check(Archive *archive, const char *name, UnpackLimit limit, Progress *progress, Error *error);

/* The member in a temporary file, to be closed with fclose; NULL if it is absent, damaged or past `limit`. */
FILE *archive_unpack(Archive *archive, const char *name, UnpackLimit limit, Progress *progress, int64_t *size,
                     Error *error);
