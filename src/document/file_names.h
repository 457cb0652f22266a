/* Names the files that the window writes, never as one that exists, and finds the saved copies of a map. */
#pragma once

#include "document/document.h"

#define EDITED_SUFFIX "-edited"
#define RECOVERED_SUFFIX "-recovered"

/* Finds one of those suffixes in the name, with only a number and the extension after it; or NULL. */
const char *saved_copy_suffix(const char *path);

/* The document's name without its extension or the suffix of a saved copy, then `suffix`. */
void new_file_name(char name[PATH_SIZE], const Document *document, const char *suffix);

/* The first writable one of: the folder of `neighbour`, which may be NULL; the user folder; the working
 * folder. The result is "" or ends with a slash. */
bool new_file_folder(char folder[PATH_SIZE], const char *neighbour, Error *error);

/* An unused path in that folder. */
bool new_file_path(char path[PATH_SIZE], const char *neighbour, const char *name, const char *extension,
                   Error *error);

/* Call after a save. A save never changes the map that was opened, so this notes where its edits went. */
void edited_copy_remember(const Document *document);

/* The latest saved copy of the document's map, if there is one. */
bool edited_copy_find(char copy[PATH_SIZE], const Document *document);
