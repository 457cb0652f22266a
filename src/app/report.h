/* Messages on stderr. */
#pragma once

/* One line, whatever the names in it hold: control characters would break it, or drive the terminal. */
void report(const char *message);
