#include "app/input/layouts.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static KeyChord chord_of(const char *name, int modifiers)
{
    static const struct {
        const char *name, *alias;
        int modifiers;
    } aliases[] = {
        {"Return", "Enter", 0}, {"Escape", "Esc", 0},       {"=", "+", 0},
        {",", ".", 0},          {"Left Shift", "Shift", 0}, {"Right Shift", "Shift", 0},
        {"{", "[", KMOD_SHIFT}, {"}", "]", KMOD_SHIFT},
    };
    if (strncmp(name, "Keypad ", 7) == 0)
        name += 7;
    KeyChord chord = {.modifiers = modifiers};
    for (int i = 0; i < COUNT_OF(aliases); i++) {
        if (strcmp(name, aliases[i].name) == 0) {
            name = aliases[i].alias;
            chord.modifiers |= aliases[i].modifiers;
        }
    }
    snprintf(chord.name, sizeof chord.name, "%s", name);
    return chord;
}

/* The digit or sign that a press typed, or 0 if it typed none or is a shortcut. */
static char sign_of(SDL_Keysym key, char typed)
{
    if (!typed && !(key.mod & (KMOD_SHIFT | KMOD_CTRL | KMOD_ALT | KMOD_MODE)) && key.sym < 128)
        typed = (char)key.sym;
    if ((!ispunct(typed) && !isdigit(typed)) || key.mod & KMOD_GUI)
        return 0;
    /* Windows reports AltGr with Ctrl. It lets the left Alt do the same, as a Mac does the left Option. */
    const bool is_alt_gr =
        key.mod & (KMOD_RALT | KMOD_MODE) || (key.mod & KMOD_LALT && strchr("[]{}", typed));
    return (char)(is_alt_gr || !(key.mod & (KMOD_CTRL | KMOD_ALT)) ? typed : 0);
}

/* Digits, and keys that give no ASCII, go by their place on a US keyboard, which is where AZERTY has its
 * digits and where Cyrillic keyboards print Latin letters. */
static const char *printed_name(SDL_Keysym key)
{
    const bool is_digit = key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0;
    const bool is_known = key.sym > 0 && (key.sym < 128 || key.sym & SDLK_SCANCODE_MASK);
    return is_known && !is_digit ? SDL_GetKeyName(key.sym) : SDL_GetScancodeName(key.scancode);
}

int key_chords(KeyChord chords[MAX_KEY_CHORDS], SDL_Keysym key, char typed)
{
    int count = 0;
    const char sign[] = {sign_of(key, typed), '\0'};
    if (*sign)
        chords[count++] = chord_of(sign, 0);
    /* Anything else with Alt is the desktop's own shortcut, or a character that no action has. */
    if (key.mod & (KMOD_ALT | KMOD_MODE))
        return count;
    /* Many layouts have no bracket keys, so the two in their place stand in. */
    if (key.scancode == SDL_SCANCODE_LEFTBRACKET || key.scancode == SDL_SCANCODE_RIGHTBRACKET)
        chords[count++] = chord_of(SDL_GetScancodeName(key.scancode), key.mod);
    chords[count++] = chord_of(printed_name(key), key.mod);
    return count;
}
