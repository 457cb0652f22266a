/* The view as a `render` command, or as a link. */
#pragma once

#include "app/session.h"
#include "base/text.h"

/* With the `address` of a page, it is a link. Fails where the result would show something else altogether. */
bool view_command_append(Text *text, const Session *session, Size size, const char *address, Error *error);

/* What is on screen and not in that command or link, as in "your edits"; or NULL. */
const char *view_command_leaves_out(const Session *session, bool is_link);

/* A link's query, with as much of the view as a link can carry. For a map in a file, that is "". */
void view_query_append(Text *text, const Session *session);

/* The part of a link that gives the effects. */
void view_effects_append(Text *text, const Session *session);
