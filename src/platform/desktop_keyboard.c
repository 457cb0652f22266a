/* keyboard.h, for Linux and Windows: SDL follows a press with a text event.
 *
 * While text events are on, SDL offers keys to an input method first, and a Japanese or Chinese one would
 * keep every letter. So they are on only from a press until its text has been taken. */
#include "platform/keyboard.h"

#include <stdbool.h>
#include <string.h>

static int allow_text(void *unused, SDL_Event *event)
{
    (void)unused;
    if (event->type == SDL_KEYDOWN)
        SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
    return true;
}

void keyboard_start(void)
{
    SDL_AddEventWatch(allow_text, NULL);
}

static bool take_text(SDL_Event *text)
{
    const bool is_next = SDL_PeepEvents(text, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                         text->type == SDL_TEXTINPUT;
    return is_next && SDL_PeepEvents(text, 1, SDL_GETEVENT, SDL_TEXTINPUT, SDL_TEXTINPUT) == 1;
}

char keyboard_take_typed(const SDL_KeyboardEvent *press)
{
    (void)press;
    /* An accent that does not combine with this key comes out first. */
    unsigned char last = 0;
    for (SDL_Event text; take_text(&text);)
        last = (unsigned char)text.text.text[strlen(text.text.text) - 1];
    /* Switching them off drops those that are waiting, which belong to later presses. */
    if (!SDL_HasEvent(SDL_TEXTINPUT))
        SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
    return (char)(last < 128 ? last : 0);
}
