/* Paths of files and folders, in UTF-8. On Windows, backslashes count as slashes. */
#pragma once

#include "base/error.h"

enum { PATH_SIZE = 4096 };

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_writable(const char *path);           /* false without a write bit, even for root */
bool path_same_file(const char *a, const char *b); /* by any name or link */
const char *path_name(const char *path);           /* what follows the last slash */
const char *path_extension(const char *path);      /* with its dot, or "" */

bool path_is_absolute(const char *path);
/* Whether a word has a dot or a slash. No built-in map or effect's name does. */
bool looks_like_path(const char *word);

/* The path of `name` in the folder that holds `path`. */
void path_beside(char out[PATH_SIZE], const char *path, const char *name);

/* The first of STEM.ext, STEM-2.ext, STEM-3.ext... that does not exist. */
void path_unused(char out[PATH_SIZE], const char *stem, const char *extension);

/* Whether the extension is `extension`, as in ".png", in either case. */
bool path_has_extension(const char *path, const char *extension);

/* Makes a path absolute and resolves its links. A path that does not exist is copied unchanged. */
void path_absolute(char out[PATH_SIZE], const char *path);

/* The path of `name` in the user's folder for scores and saves, which is created if missing. */
bool path_in_user_folder(char out[PATH_SIZE], const char *name, Error *error);

typedef void FolderVisitor(void *data, const char *path);

/* Visits each entry of the folder that holds `path`, in no fixed order. End `path` with a slash to list the
 * folder itself. The error message gives only the cause. */
bool path_visit_siblings(const char *path, FolderVisitor *visit, void *data, Error *error);
