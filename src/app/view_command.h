/* The `isoterra render` command line that draws what is on screen. */
#pragma once

#include "app/session.h"
#include "base/text.h"

/* Quoted for a POSIX shell. */
void view_command_append(Text *text, const Session *session, Size size);
