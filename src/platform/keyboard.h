/* What a key types. SDL names a key by its plain level alone, and calls the top row digits on every layout.
 */
#pragma once

#include <SDL_events.h>

/* Call once SDL's video has started. */
void keyboard_start(void);

/* The ASCII character that a press typed, with Shift and AltGr as they were, or 0. Call it once for each
 * SDL_KEYDOWN, before polling the next event. */
char keyboard_take_typed(const SDL_KeyboardEvent *press);
