/* What the program runs in: a desktop with its shell, or a web page. desktop.c and each system's folder
 * implement this. */
#pragma once

#include "base/text.h"
#include "platform/embedded.h"
#include "platform/path.h"

#include <SDL_events.h>
#include <SDL_video.h>

/* Call first. Afterwards the arguments are UTF-8, and stdout and stderr reach whoever started the program. */
void host_start(int *count, char ***arguments);
/* Appends one argument of a command line, quoted for this system's shell if necessary. */
void host_append_word(Text *text, const char *word);
/* Shows a fatal error where nobody can see stderr: on a page, or in a message box on Windows. */
void host_show_failure(const Error *error);

/* Whether stderr is a terminal that can redraw a line. */
bool terminal_is_interactive(void);
/* Writes UTF-8 to stderr. Plain fputs would garble it on a Windows console. */
void terminal_write(const char *text);

/* Sleeps between two steps of the main loop. A page handles its own events and frames meanwhile. */
void host_wait(double seconds, bool ends_on_input);
/* False on a page. */
bool host_can_quit(void);
/* While this is true, a page asks before it is closed. */
void host_note_unsaved(bool unsaved);
/* False while a page has lost its OpenGL context. SDL_RENDER_DEVICE_RESET announces the new one. */
bool host_can_draw(void);
void host_toggle_fullscreen(SDL_Window *window);
/* Blocks until the clipboard accepts or refuses. If it refuses, a page shows the text for copying by hand. */
bool host_copy_text(const char *text);
/* A page asks for one line in the browser's own text box, which brings up a phone's keyboard, and blocks
 * until that closes. `text` is the line to start from, and takes the answer unless it was cancelled. False on
 * a desktop, where the game's own field takes the keys. */
bool host_ask_text(const char *label, char *text, size_t size);

/* A page starts without the built-in maps, and without libtiff, libjpeg, libwebp and OpenEXR. Call these
 * before using one. They wait for a download the first time; inside a task, the game runs on meanwhile. */
bool host_fetch_map(const EmbeddedFile *map, Error *error);
bool host_fetch_codecs(Error *error);

/* Call once SDL's video has started. */
void keyboard_start(void);
/* The ASCII character that a key press typed, allowing for Shift and AltGr, or 0. SDL's keycodes ignore both,
 * and call the top row digits on every layout. Call it once for each SDL_KEYDOWN, before polling the next
 * event. */
char keyboard_take_typed(const SDL_KeyboardEvent *press);

/* Hands a newly written file to the player: a page downloads it. `name` receives what messages should call
 * it. */
void host_deliver_file(char name[PATH_SIZE], const char *path);
/* Removes the folders of a page's virtual file system from the paths in a message. */
void host_strip_virtual_folders(char *message);
/* A browser stores a file some time after it is written, and may fail then. Takes the oldest such failure,
 * worded for the player. False if there is none. */
bool user_storage_take_failure(Error *failure);

/* How a page was opened. All zeros on a desktop. */
typedef struct {
    const char *address; /* without its query */
    bool by_link;        /* the options came from the address, and apply only to the first map */
    bool is_own_link;    /* the page wrote them there itself, and was then reloaded */
    bool by_touch;       /* the device has no mouse */
} PageVisit;

/* Leaves `by_link` false: only the parser of the link knows whether it gave any option. */
PageVisit host_page_visit(void);
/* Puts a query, which may be "", in a page's address bar. `is_own` becomes `is_own_link` after a reload. */
void host_show_query(const char *query, bool is_own);
