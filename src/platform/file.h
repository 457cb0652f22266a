/* Files and paths. Messages give the cause alone: the caller adds the file's name with fail_within. */
#pragma once

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

enum { PATH_SIZE = 4096 };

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

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_writable(const char *path);           /* what has no write bit is read-only, even to root */
bool path_same_file(const char *a, const char *b); /* by any name or link */
const char *path_name(const char *path);           /* what follows the last slash */
const char *path_extension(const char *path);      /* with its dot, or "" */

/* The path of `name` in the folder that holds `path`. */
void path_beside(char out[PATH_SIZE], const char *path, const char *name);

/* The first of STEM.ext, STEM-2.ext, STEM-3.ext... that does not exist. */
void path_unused(char out[PATH_SIZE], const char *stem, const char *extension);
