/* Whoever reads stderr. */
#pragma once

#include <stdbool.h>

/* Whether it is a terminal, on which a line can be drawn again. */
bool terminal_is_watching(void);

/* Writes UTF-8 to stderr. Only so is it shown right on a Windows console. */
void terminal_write(const char *text);
