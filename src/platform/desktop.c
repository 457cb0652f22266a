/* The parts of host.h that Linux and Windows share, and their user folder. */
#include "platform/host.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

void host_wait(double seconds, bool ends_on_input)
{
    if (ends_on_input)
        SDL_WaitEventTimeout(NULL, (int)(seconds * 1000));
    else if (seconds > 0)
        SDL_Delay((Uint32)(seconds * 1000) + 1);
}

bool host_can_quit(void)
{
    return true;
}

void host_note_unsaved(bool unsaved)
{
    (void)unsaved;
}

bool host_can_draw(void)
{
    return true;
}

void host_toggle_fullscreen(SDL_Window *window)
{
    const bool is_full = SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

bool host_copy_text(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

// NOLINTNEXTLINE(readability-non-const-parameter): a page changes it
bool host_ask_text(const char *label, char *text, size_t size)
{
    (void)label, (void)text, (void)size;
    return false;
}

bool host_fetch_map(const EmbeddedFile *map, Error *error)
{
    (void)map, (void)error;
    return true;
}

bool host_fetch_codecs(Error *error)
{
    (void)error;
    return true;
}

/* SDL follows a key press with a text event. While text events are on, though, it offers keys to the input
 * method first, and a Japanese or Chinese one would swallow every letter. So they are on only from a press
 * until its text is taken. */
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
    /* Keep the last: a dead key's accent that does not combine with this key comes first. */
    unsigned char last = 0;
    for (SDL_Event text; take_text(&text);)
        last = (unsigned char)text.text.text[strlen(text.text.text) - 1];
    /* Disabling text events drops any that are queued, and those belong to later presses. */
    if (!SDL_HasEvent(SDL_TEXTINPUT))
        SDL_EventState(SDL_TEXTINPUT, SDL_DISABLE);
    return (char)(last < 128 ? last : 0);
}

void host_deliver_file(char name[PATH_SIZE], const char *path)
{
    path_absolute(name, path);
}

// NOLINTNEXTLINE(readability-non-const-parameter): a page changes it
void host_strip_virtual_folders(char *message)
{
    (void)message;
}

bool path_in_user_folder(char out[PATH_SIZE], const char *name, Error *error)
{
    char *folder = SDL_GetPrefPath("", "isoterra");
    if (!folder)
        return fail(error, "there is no user folder to write %s in: %s", name, SDL_GetError());
    snprintf(out, PATH_SIZE, "%s%s", folder, name);
    SDL_free(folder);
    return true;
}

/* On a disk, the write itself reports any failure. */
bool user_storage_take_failure(Error *failure)
{
    (void)failure;
    return false;
}

PageVisit host_page_visit(void)
{
    return (PageVisit){0};
}

void host_show_query(const char *query, bool is_own)
{
    (void)query, (void)is_own;
}
