/* What the page does for the program. library.js passes these on to page/host.js. */
#pragma once

#include <stdbool.h>

/* Gives the browser control until the next frame; or, `until_input`, for that long or until something
 * happens. */
void page_wait(double seconds, bool until_input);
void page_note_unsaved(bool unsaved);
bool page_can_draw(void);
void page_toggle_fullscreen(void);
void page_download(const char *path);
void page_copy_text(const char *text);
void page_address(char *address, int size);
/* What is picked arrives as a drop. */
void page_pick_files(void);

/* The other way: the page calls these. A NULL path ends a drop. */
void program_take_drop(const char *path);
void program_reset_graphics(void);
