/* What a press on any keyboard layout may stand for among the actions' keys, which are named as on a US one.
 */
#pragma once

#include <SDL_keyboard.h>

enum { MAX_KEY_CHORDS = 3 };

typedef struct {
    char name[32];
    int modifiers; /* as in SDL_Keymod */
} KeyChord;

/* Fills `chords`, best first, and returns how many there are. `typed` is from keyboard_take_typed. */
int key_chords(KeyChord chords[MAX_KEY_CHORDS], SDL_Keysym key, char typed);
