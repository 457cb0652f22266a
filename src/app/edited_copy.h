/* A save never changes the map that was opened, so that map has to lead to the copy with the edits. */
#pragma once

#include "app/document.h"

/* Call after a save. */
void edited_copy_remember(const Document *document);

/* The latest saved copy of the document's map, if there is one. */
bool edited_copy_find(char copy[PATH_SIZE], const Document *document);
