/* host.h, terminal.h and file_dialog.h, for a page. */
#include "platform/host.h"
#include "platform/file_dialog.h"
#include "platform/terminal.h"
#include "platform/web/page.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

/* SDL has no drops in a browser: the page writes the file, and then calls this. */
void program_take_drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){
        .drop = {.type = path ? SDL_DROPFILE : SDL_DROPCOMPLETE, .file = path ? SDL_strdup(path) : NULL}});
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees the name

void program_reset_graphics(void)
{
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}

void host_wait(double seconds, bool ends_on_input)
{
    page_wait(seconds, ends_on_input && !SDL_HasEvents(SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1));
}

bool host_can_quit(void)
{
    return false;
}

void host_note_unsaved(bool unsaved)
{
    page_note_unsaved(unsaved);
}

bool host_can_draw(void)
{
    return page_can_draw();
}

void host_toggle_fullscreen(SDL_Window *window)
{
    (void)window;
    page_toggle_fullscreen();
}

void host_deliver_file(char name[PATH_SIZE], const char *path)
{
    page_download(path);
    snprintf(name, PATH_SIZE, "%s, in your downloads", path_name(path));
}

/* The page names its folders without spaces. */
void host_hide_own_folders(char *message)
{
    for (char *path; (path = strstr(message, "/libsdl/"));) {
        const char *name = path + strcspn(path, " \n");
        while (name[-1] != '/')
            name--;
        memmove(path, name, strlen(name) + 1);
    }
}

void host_show_failure(const Error *error)
{
    char message[sizeof error->message];
    snprintf(message, sizeof message, "%.*s", length_before_hint(error->message, error->hint_length),
             error->message);
    host_hide_own_folders(message);
    page_show_failure(message);
}

bool host_copy_text(const char *text)
{
    return page_copy_text(text);
}

PageVisit host_page_visit(void)
{
    static char address[PATH_SIZE];
    page_address(address, PATH_SIZE);
    return (PageVisit){address, page_came_by_link(), page_link_is_own(), page_has_only_touch()};
}

void host_show_query(const char *query, bool is_own)
{
    page_show_query(query, is_own);
}

bool terminal_is_watching(void)
{
    return false;
}

/* It is the browser that chooses where a download goes, so only a name is asked for. The file is written
 * where it outlasts the tab, since the edits that follow will be kept as changes to it. */
bool file_dialog_open(FileDialog *dialog, FileDialogKind kind, const char *suggestion, Error *error)
{
    (void)error;
    file_dialog_close(dialog);
    *dialog = (FileDialog){.kind = kind, .is_open = kind == DIALOG_SAVE};
    if (kind == DIALOG_OPEN)
        page_pick_files();
    else
        page_ask_name(path_name(suggestion));
    return true;
}

void file_dialog_close(FileDialog *dialog)
{
    if (dialog->is_open)
        page_stop_asking();
    dialog->is_open = false;
}

FileDialogOutcome file_dialog_poll(FileDialog *dialog, Error *error)
{
    char name[PATH_SIZE], stem[PATH_SIZE];
    if (!dialog->is_open || !page_take_name(name, PATH_SIZE))
        return DIALOG_PENDING;
    dialog->is_open = false;
    if (!*name)
        return DIALOG_CANCELLED;
    if (!path_in_user_folder(stem, name, error))
        return DIALOG_FAILED;
    /* As among downloads, a name that is taken gets a number. */
    stem[path_extension(stem) - stem] = '\0';
    path_unused(dialog->path, stem, path_extension(name));
    return DIALOG_CHOSEN;
}
