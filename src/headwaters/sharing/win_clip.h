/* A few seconds of a win: the board as it began, the winning moves, and the water's arrival. It is played on
 * a copy, so the game goes on meanwhile. */
#pragma once

#include "headwaters/headwaters.h"
#include "stage/renderer.h"

typedef struct WinClip WinClip;

/* Of the board in play, as its blocks stand. A frame is `frame_ticks` long. */
WinClip *win_clip_create(const Game *game, const EffectLibrary *library, int frame_ticks);
void win_clip_destroy(void *clip);

#define WIN_CLIP_SIZE ((Size){640, 400})

int win_clip_frame_count(const WinClip *clip);

/* Call it for each frame in turn. `data` is the WinClip. */
Frame win_clip_frame(void *data, int index);
