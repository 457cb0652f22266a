/* What the HUD draws, as lines of text. The linker passes the canvas's calls through transcript.c on their
 * way, so the product needs no hook.
 *
 *     @14,14 card 236x80                           a place, in the canvas's units, and what is drawn there
 *     @28,32 "EXPLORE" heading, "unsaved" dim      one row; a colour follows unless it is that of plain text
 *     @90,400 [<fit> "Fit"] fit; tip "Fit" F       a control: what it shows, what it sends, and its tip
 *     @9,9 <star> gold on card                     an icon on a shape
 */
#pragma once

#include "support/harness.h"

/* Draws a frame, and describes it. The caller frees the text. */
char *transcript_of(Harness *harness);
/* Fails unless that description holds these words. */
PRINTF_LIKE(2) void assert_draws(Harness *harness, const char *format, ...);

/* Between these, every frame is described, and the scratch folder's random name is drawn as "~". */
void transcript_start(void);
void transcript_stop(void);
/* Of the last such frame, or "". The next frame frees it. */
const char *transcript_latest(void);

/* Declares spy_NAME, which the linker calls in place of the product's NAME from other files, and real_NAME,
 * which is the product's. meson.build lists each NAME, for all tests or for one suite. */
#define SPY(name) __typeof__(name) spy_##name __asm__("__wrap_" #name), real_##name __asm__("__real_" #name)
