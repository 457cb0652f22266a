/* Whoever reads stderr. */
#pragma once

#include <stdbool.h>

/* Whether it is a terminal, on which a line can be drawn again. */
bool terminal_is_watching(void);
