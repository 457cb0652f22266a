/* The mouse, turned into commands. */
#pragma once

#include "ui/ui.h"

#include <SDL.h>

typedef struct App App;

typedef enum { DRAG_NONE, DRAG_PAN, DRAG_PAINT, DRAG_SLIDER, DRAG_MINIMAP } Drag;

/* Starts as {0}. */
typedef struct {
    bool inside;
    vec2s pixel;
    Drag drag;
    Uint8 drag_button;
    Rect slider;
    Area pointed_view;    /* the camera's, when the pointer last picked a cell */
    uint64_t pointed_key; /* of the last frame */
} Pointer;

void pointer_handle_event(App *app, const SDL_Event *event);
void pointer_leave(App *app);

/* Call after a frame: the land may have moved under a pointer that did not. */
void pointer_follow_view(App *app);
