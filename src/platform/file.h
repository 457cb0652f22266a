/* Reading and writing files. Messages give the cause alone: the caller adds the file's name with fail_within.
 */
#pragma once

#include "platform/path.h"

#include <stdint.h>
#include <stdio.h>

/* Opens an ordinary file; folders, pipes and devices are refused, as reading them could hang. */
FILE *file_open(const char *path, int64_t *size, Error *error);

/* Text as editors save it (UTF-8, or UTF-16 with its mark) as an owned UTF-8 string, or NULL. */
char *file_read_text(const char *path, int64_t max_bytes, Error *error);
char *text_decode(const uint8_t *bytes, size_t size, Error *error);

/* Fills a seekable stream that is open for reading too. It need not check each write, nor close it. */
typedef bool FileWriter(FILE *stream, const void *content, Error *error);

typedef enum { FILE_REPLACE, FILE_KEEP_EXISTING } FileOverwrite;

/* Afterwards `path` holds either all of the new content or exactly what it held before. */
bool file_write(const char *path, FileOverwrite overwrite, FileWriter *writer, const void *content,
                Error *error);
bool file_write_text(const char *path, FileOverwrite overwrite, const char *text, Error *error);

/* Differs after any save, whether in place or by rename. 0 when there is no such file. */
uint64_t file_stamp(const char *path);
