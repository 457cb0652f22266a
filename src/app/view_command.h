/* What is on screen, as the `isoterra render` command that draws it, or as a link to the page. */
#pragma once

#include "app/session.h"
#include "base/text.h"

/* `address` is the page's, or NULL for a command. A link cannot name a file, so it fails on a view that has
 * one. */
bool view_command_append(Text *text, const Session *session, Size size, const char *address, Error *error);
