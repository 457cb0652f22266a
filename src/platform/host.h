/* What differs between a desktop, a Windows program and a page, besides files and threads. */
#pragma once

#include "base/text.h"
#include "platform/path.h"

#include <SDL_video.h>

/* How a page was opened. All zeros in a program. */
typedef struct {
    const char *address; /* without its query */
    bool by_link;        /* the options came from the address, and are for the first map alone */
    bool is_own_link;    /* the page itself put them there, and has been reloaded */
    bool by_touch;       /* the device has no mouse */
} PageVisit;

/* Call first. Afterwards the arguments are UTF-8, and stdout and stderr reach whoever started the program. */
void host_start(int *count, char ***arguments);
/* For a failure that stderr could not tell, as nobody is reading it. */
void host_show_failure(const Error *error);

/* Between two steps of the main loop. A page's own events and frames happen here. */
void host_wait(double seconds, bool ends_on_input);
/* A page has nowhere to quit to. */
bool host_can_quit(void);
/* A page asks before it is closed, while this is true. */
void host_note_unsaved(bool unsaved);
/* A page may lose its OpenGL context. It then gets SDL_RENDER_DEVICE_RESET with the new one. */
bool host_can_draw(void);
void host_toggle_fullscreen(SDL_Window *window);

/* Hands a file that was just written to the player: a page downloads it. `name` gets what to call it. */
void host_deliver_file(char name[PATH_SIZE], const char *path);
/* Takes the folders of a page's own file system out of the paths in a message. */
void host_hide_own_folders(char *message);
/* Returns once the clipboard has taken it, or refused. A page then shows it, to be copied by hand. */
bool host_copy_text(const char *text);
PageVisit host_page_visit(void);
/* Puts a query, which may be "", in a page's address bar. `is_own` comes back with a reload. */
void host_show_query(const char *query, bool is_own);
/* Appends a word of a command line, quoted for this system's shell if it needs to be. */
void host_append_word(Text *text, const char *word);
