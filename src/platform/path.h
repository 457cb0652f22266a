/* Names of files and folders, in UTF-8. On Windows, a backslash is as good as a slash. */
#pragma once

#include "base/error.h"

enum { PATH_SIZE = 4096 };

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_writable(const char *path);           /* what has no write bit is read-only, even to root */
bool path_same_file(const char *a, const char *b); /* by any name or link */
const char *path_name(const char *path);           /* what follows the last slash */
const char *path_extension(const char *path);      /* with its dot, or "" */

bool path_is_absolute(const char *path);
/* Whether a word has a dot or a slash, as the name of nothing built in has. */
bool path_looks_like_one(const char *word);

/* The path of `name` in the folder that holds `path`. */
void path_beside(char out[PATH_SIZE], const char *path, const char *name);

/* The first of STEM.ext, STEM-2.ext, STEM-3.ext... that does not exist. */
void path_unused(char out[PATH_SIZE], const char *stem, const char *extension);

/* Whether the extension is `extension`, as in ".png", in either case. */
bool path_has_extension(const char *path, const char *extension);

/* The same file from any working directory, with links resolved. If there is none, `path` as it is. */
void path_absolute(char out[PATH_SIZE], const char *path);

/* The path of `name` in the folder for this user's scores and saves, which is made if need be. */
bool path_in_user_folder(char out[PATH_SIZE], const char *name, Error *error);

typedef void FolderVisitor(void *data, const char *path);

/* Visits everything in the folder that holds `path`, in no order. End `path` with a slash for a folder's own
 * contents. The message gives the cause alone. */
bool path_visit_neighbours(const char *path, FolderVisitor *visit, void *data, Error *error);
