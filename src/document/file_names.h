/* Names for the files that the window writes. None is ever the name of a file that exists. */
#pragma once

#include "document/document.h"

#define EDITED_SUFFIX "-edited"
#define RECOVERED_SUFFIX "-recovered"

/* Where one of those suffixes ends the file's name, but for a number and the extension; otherwise NULL. */
const char *saved_copy_suffix(const char *path);

/* The document's name without its extension or the suffix of a saved copy, then `suffix`. */
void new_file_name(char name[PATH_SIZE], const Document *document, const char *suffix);

/* The first that can be written in: the folder of `neighbour`, which may be NULL; the user's; the working
 * folder. It is "" or ends with a slash. */
bool new_file_folder(char folder[PATH_SIZE], const char *neighbour, Error *error);

/* An unused path in that folder. */
bool new_file_path(char path[PATH_SIZE], const char *neighbour, const char *name, const char *extension,
                   Error *error);

/* A save never changes the map that was opened, so that map has to lead to the copy with the edits. */

/* Call after a save. */
void edited_copy_remember(const Document *document);

/* The latest saved copy of the document's map, if there is one. */
bool edited_copy_find(char copy[PATH_SIZE], const Document *document);
