/* Typing a number, on a keyboard or on a keypad on screen. */
#pragma once

#include "base/maths.h"

#include <string.h>

/* A command that types carries a place in this. */
#define TYPED_KEYS "123456789-0."
#define TYPING_ACTION_KEYS "1 2 3 4 5 6 7 8 9 - 0 ."

static inline char typed_key(int place)
{
    return TYPED_KEYS[wrap(place, sizeof TYPED_KEYS - 1)];
}

/* Ignores a key that could not be next in a number, or that there is no room for. */
static inline void type_key(char *text, size_t size, char key)
{
    const size_t length = strlen(text);
    const bool misplaced = (key == '-' && length > 0) || (key == '.' && strchr(text, '.'));
    if (misplaced || length + 1 == size)
        return;
    text[length] = key;
    text[length + 1] = '\0';
}

static inline void erase_key(char *text)
{
    if (*text)
        text[strlen(text) - 1] = '\0';
}
