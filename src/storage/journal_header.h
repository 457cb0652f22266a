/* The line of JSON with which a journal says what map its patches lie on. docs/sculpting.md describes it. */
#pragma once

#include "base/geometry.h"
#include "base/text.h"
#include "platform/path.h"
#include "storage/fingerprint.h"

enum { JOURNAL_VERSION = 2, JOURNAL_OPTIONS_SIZE = 1024, JOURNAL_MAX_LINE = 8 * PATH_SIZE };

typedef struct {
    int version; /* that it was read from; it is always written as JOURNAL_VERSION */
    char map[PATH_SIZE];
    char options[JOURNAL_OPTIONS_SIZE]; /* that it was read with, one to a line */
    bool prepared;                      /* the file already shows --crop and its kin */
    uint64_t stamp;                     /* of its file, or 0 */
    Fingerprint fingerprint;            /* of that file; version 1 has only the stamp */
    Size size;
    double scale, offset; /* a patch's height is height * scale + offset in the map's file */
    double white; /* in that file, as in 255 for 8 bits; 0 if heights are not levels; NaN if unknown */
    bool alone;   /* the map was not at hand, so a missing cell in a patch is no edit */
    bool guessed; /* the header was lost: `map` is from the journal's name, and `size` is the least it can be
                   */
    char began[32]; /* as in "2027-01-31 18:05" */
} JournalHeader;

/* With its checksum and its newline. */
void journal_header_print(Text *line, const JournalHeader *header);

typedef enum { HEADER_GOOD, HEADER_DAMAGED, HEADER_TOO_NEW } HeaderState;

/* `line` has no newline. `header` is changed only if the line is good. */
HeaderState journal_header_parse(JournalHeader *header, const char *line, size_t length);
