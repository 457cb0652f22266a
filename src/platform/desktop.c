/* The parts of host.h that Linux and Windows share. */
#include "platform/host.h"

#include <SDL.h>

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

void host_deliver_file(char name[PATH_SIZE], const char *path)
{
    path_absolute(name, path);
}

// NOLINTNEXTLINE(readability-non-const-parameter): a page changes it
void host_hide_own_folders(char *message)
{
    (void)message;
}

bool host_copy_text(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

PageVisit host_page_visit(void)
{
    return (PageVisit){0};
}

void host_show_query(const char *query, bool is_own)
{
    (void)query, (void)is_own;
}
