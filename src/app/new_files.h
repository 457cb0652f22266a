/* Names for the files that the window writes. None is ever the name of a file that exists. */
#pragma once

#include "app/document.h"

/* The document's name without its extension, then `suffix`. */
void new_file_name(char name[PATH_SIZE], const Document *document, const char *suffix);

/* An unused path beside `neighbour` or, if that is NULL or its folder is read-only, in the user's folder. */
bool new_file_path(char path[PATH_SIZE], const char *neighbour, const char *name, const char *extension,
                   Error *error);
