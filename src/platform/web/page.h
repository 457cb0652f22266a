/* The interface between C and the page. library.js forwards these calls to page/host.js. */
#pragma once

#include <stdbool.h>

/* Yields to the browser until the next frame or, with `until_input`, until input arrives or `seconds` pass.
 */
void page_wait(double seconds, bool until_input);
void page_note_unsaved(bool unsaved);
bool page_can_draw(void);
void page_toggle_fullscreen(void);
void page_download(const char *path);
void page_show_failure(const char *message);
/* Waits for the clipboard's answer. */
bool page_copy_text(const char *text);
bool page_link_is_own(void);
bool page_has_only_touch(void);
void page_show_query(const char *query, bool is_own);
/* Text in the browser's fonts, as 8-bit coverage. */
int page_text_width(const char *text, int size);
void page_draw_text(const char *text, int size, int baseline, void *cover, int width, int height);
/* A dialog that asks for a file name. page_take_name fails until it is answered, and gives "" if it was
 * cancelled. */
void page_ask_name(const char *suggestion);
bool page_take_name(char *name, int size);
void page_stop_asking(void);
/* Waits for the answer. */
void page_ask_text(const char *label, char *text, int size);
void page_address(char *address, int size);
/* The picked files arrive as a drop. */
void page_pick_files(void);

/* These go to page/storage.js. The first waits for its answer. */
bool page_lock(const char *path);
void page_unlock(const char *path);
bool page_take_storage_failure(char *message, int size);

/* These go to page/program.js. A part that is neither pending nor come has failed. */
void page_fetch_start(const char *part);
bool page_fetch_is_pending(const char *part);
bool page_fetch_has_come(const char *part);
void page_fetch_copy(const char *part, void *bytes);

/* jobs.c: gives the browser a turn, from a task or from the main loop. False if the task is cancelled. */
bool jobs_wait_for_browser(void);

/* The page calls these. A NULL path ends a drop. */
void program_take_drop(const char *path);
void program_take_text(const char *text);
void program_reset_graphics(void);
