/* keyboard.h, for a page. SDL makes its event inside the browser's own, which knows better. */
#include "platform/keyboard.h"

#include <emscripten.h>
#include <stdbool.h>

// clang-format off
EM_JS(int, browser_key_character, (void), { return event.key.length == 1 ? event.key.charCodeAt(0) : 0; })
EM_JS(bool, browser_key_repeats, (void), { return event.repeat; })
EM_JS(bool, browser_key_has_command, (void), { return event.metaKey; })
// clang-format on

static int correct_press(void *unused, SDL_Event *event)
{
    (void)unused;
    if (event->type != SDL_KEYDOWN)
        return true;
    SDL_Keysym *key = &event->key.keysym;
    const int character = browser_key_character();
    key->unused = (Uint32)character; /* SDL's spare member carries it through the queue */
    /* SDL reads keyCode, in which each layout gives the brackets' numbers to other keys. */
    if (key->sym == SDLK_LEFTBRACKET || key->sym == SDLK_RIGHTBRACKET)
        key->sym = character;
    /* By keyCode it also misses the right Command key, and Firefox's left one. */
    key->mod = (Uint16)((key->mod & ~KMOD_GUI) | (browser_key_has_command() ? KMOD_LGUI : 0));
    /* A Mac sends no keyup while Command is held, so SDL takes that key's next press for a repeat. */
    event->key.repeat = browser_key_repeats();
    return true;
}

void keyboard_start(void)
{
    SDL_SetEventFilter(correct_press, NULL);
}

char keyboard_take_typed(const SDL_KeyboardEvent *press)
{
    return (char)(press->keysym.unused < 128 ? press->keysym.unused : 0);
}
