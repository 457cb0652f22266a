/* Moving the camera and the pointer. */
#pragma once

#include "game/action.h"

#define CAMERA_ZOOM_NOTCH 1.2 /* what a notch of the wheel magnifies by */

enum {
    CAMERA_SCROLL_LEFT,
    CAMERA_SCROLL_RIGHT,
    CAMERA_SCROLL_UP,
    CAMERA_SCROLL_DOWN,
    CAMERA_HURRY,
    CAMERA_PAN,
    CAMERA_ZOOM_IN,
    CAMERA_ZOOM_OUT,
    CAMERA_WHEEL,
    CAMERA_TURN_LEFT,
    CAMERA_TURN_RIGHT,
    CAMERA_FIT,
    CAMERA_HOME,
    CAMERA_GO_TO,
    CAMERA_POINT,
    CAMERA_POINT_AWAY,
    CAMERA_ACTION_COUNT
};

extern const Action camera_actions[CAMERA_ACTION_COUNT];
extern const ActionGroup camera_group;
