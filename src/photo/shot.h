/* What the user chooses about a photograph. style.c has the code. */
#pragma once

#include "land/view.h"

enum { PHOTO_STYLE_COUNT = 6, PHOTO_MIN_TILT = 10, PHOTO_MAX_TILT = 90 };

/* Style 0 is the default. A name is one lower-case word; a summary is a short phrase. */
const char *photo_style_name(int style);
const char *photo_style_summary(int style);
int photo_style_find(const char *name); /* its index, or -1 */

/* How to take one picture. Angles are in degrees, and bearings run clockwise from north. */
typedef struct {
    Size size;
    int style;
    float bearing; /* the way that the camera faces: at 0, north is up the picture */
    float tilt;    /* down from level: 90 is from straight above */
    float hour;    /* sets the light's colour, and the sun's place where that is NaN */
    /* Where the sun stands. Left NaN, it follows the hour and turns with the camera, as in the window. */
    float sun_bearing, sun_height;
    float caption_room; /* the share of the picture's height that the land leaves clear at the bottom */
    bool transparent;   /* no floor: only its shadow is kept, in the alpha */
    bool any_bearing;   /* frames the land so that it fits, at one scale, all the way round */
    bool draft;         /* several times as quick, and rougher */
} Shot;

/* The default style, from where the window's camera stands, at the view's hour. */
Shot photo_default_shot(const View *view, Size size);

/* The same shot with the sun's place filled in. An orbit does this once, so that its light is reused. */
Shot photo_fix_sun(Shot shot);
