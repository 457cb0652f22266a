/* The platform on a web page: thin wrappers over what page.h imports from JavaScript. */
#include "platform/host.h"
#include "platform/file.h"
#include "platform/file_dialog.h"
#include "platform/system_text.h"
#include "platform/web/page.h"

#include <SDL.h>
#include <emscripten.h>
#include <stdio.h>
#include <string.h>

/* SDL has no drop events in a browser, so the page writes the file and then calls this. */
void program_take_drop(const char *path)
{
    SDL_PushEvent(&(SDL_Event){
        .drop = {.type = path ? SDL_DROPFILE : SDL_DROPCOMPLETE, .file = path ? SDL_strdup(path) : NULL}});
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees the name

void program_take_text(const char *text)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(text)}});
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees the text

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

/* Relies on the page's folder names having no spaces. */
void host_strip_virtual_folders(char *message)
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
    host_strip_virtual_folders(message);
    page_show_failure(message);
}

bool host_copy_text(const char *text)
{
    return page_copy_text(text);
}

bool host_ask_text(const char *label, char *text, size_t size)
{
    page_ask_text(label, text, (int)size);
    return true;
}

PageVisit host_page_visit(void)
{
    static char address[PATH_SIZE];
    page_address(address, PATH_SIZE);
    return (PageVisit){address, .is_own_link = page_link_is_own(), .by_touch = page_has_only_touch()};
}

void host_show_query(const char *query, bool is_own)
{
    page_show_query(query, is_own);
}

bool terminal_is_interactive(void)
{
    return false;
}

// clang-format off
EM_JS(int, browser_key_character, (void), { return event.key.length == 1 ? event.key.charCodeAt(0) : 0; })
EM_JS(bool, browser_key_repeats, (void), { return event.repeat; })
EM_JS(bool, browser_key_has_command, (void), { return event.metaKey; })
// clang-format on

/* SDL creates its event while the browser's is being handled, so that one can correct it. */
static int correct_press(void *unused, SDL_Event *event)
{
    (void)unused;
    if (event->type != SDL_KEYDOWN)
        return true;
    SDL_Keysym *key = &event->key.keysym;
    const int character = browser_key_character();
    key->unused = (Uint32)character; /* SDL's spare member carries it through the queue */
    /* SDL reads keyCode, and layouts assign the brackets' codes to other keys. */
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

/* Each tab has a folder of its own, and works in it. */
bool path_in_user_folder(char out[PATH_SIZE], const char *name, Error *error)
{
    (void)error;
    char folder[PATH_SIZE];
    path_absolute(folder, ".");
    snprintf(out, PATH_SIZE, "%s/%s", folder, name);
    return true;
}

bool user_storage_take_failure(Error *failure)
{
    char message[sizeof failure->message];
    if (!page_take_storage_failure(message, sizeof message))
        return false;
    error_set(failure, "%s", message);
    return true;
}

/* Blocking locks guard edits to shared files. A tab needs none: it edits its own copy, which is later merged
 * with the stored one in a transaction. */
bool file_lock(FileLock *lock, const char *path, LockMode mode)
{
    if (mode == LOCK_WHEN_FREE)
        return true;
    if (!page_lock(path))
        return false;
    *lock = (FileLock){true, (intptr_t)SDL_strdup(path)};
    return true;
}

void file_unlock(FileLock *lock)
{
    char *path = (char *)lock->handle; // NOLINT(performance-no-int-to-ptr): file_lock put a pointer there
    if (path)
        page_unlock(path);
    SDL_free(path);
    *lock = (FileLock){0};
}

/* The browser chooses where a download goes, so only a name is asked for. The file is also stored beyond the
 * tab's life, since later edits are journalled against it. */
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
    /* A name that is taken gets a number, as downloads do. */
    stem[path_extension(stem) - stem] = '\0';
    path_unused(dialog->path, stem, path_extension(name));
    return DIALOG_CHOSEN;
}

void system_fonts_free(SystemFonts *fonts)
{
    (void)fonts;
}

/* A page cannot read fonts, but it can have the browser draw with them. */
SDL_Surface *system_text_draw(SystemFonts *fonts, const char *text, uint32_t letter, int size, int *baseline)
{
    (void)fonts, (void)letter;
    *baseline = size * 3 / 2;
    SDL_Surface *line = SDL_CreateRGBSurfaceWithFormat(0, SDL_max(page_text_width(text, size), 1), 2 * size,
                                                       8, SDL_PIXELFORMAT_INDEX8);
    if (line)
        page_draw_text(text, size, *baseline, line->pixels, line->pitch, line->h);
    return line;
}
