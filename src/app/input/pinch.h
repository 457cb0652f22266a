/* Two fingers, which zoom and pan. SDL passes the first finger on as a mouse, so one alone needs nothing. */
#pragma once

#include <SDL_events.h>
#include <cglm/types-struct.h>
#include <stdbool.h>

typedef struct {
    SDL_FingerID fingers[2];
    vec2s pixels[2];
    int count;
} Pinch;

typedef struct {
    vec2s middle, movement; /* in pixels */
    float spread;           /* the fingers' distance, over what it was */
} PinchStep;

/* Takes any event. Returns whether it was one of two fingers that are down. `size` is the picture's. */
bool pinch_follow(Pinch *pinch, const SDL_Event *event, vec2s size, PinchStep *step);
