/* The list of keys. It takes no input, so that each can be tried while it is read. */
#include "game/screen.h"

const Screen help_screen = {.takes_input = false};
