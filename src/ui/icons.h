/* The pictures in assets/icons.svg, which are white and take any tint. */
#pragma once

#include "ui/canvas.h"

enum { ICON_SIZE = 24 };

typedef enum {
    ICON_NONE,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_FAST_FORWARD,
    ICON_NEXT,
    ICON_PREVIOUS,
    ICON_UP,
    ICON_DOWN,
    ICON_CLOSE,
    ICON_DONE,
    ICON_PLUS,
    ICON_MINUS,
    ICON_UNDO,
    ICON_REDO,
    ICON_RESTART,
    ICON_TURN_LEFT,
    ICON_TURN_RIGHT,
    ICON_FIT,
    ICON_HINT,
    ICON_STAR,
    ICON_LOCK,
    ICON_LEVEL_MAP,
    ICON_DIG,
    ICON_BUILD,
    ICON_RAIN,
    ICON_SPRING,
    ICON_WATER,
    ICON_GARDEN,
    ICON_FLAG,
    ICON_PUZZLE,
    ICON_SCULPT,
    ICON_RAISE,
    ICON_LOWER,
    ICON_SMOOTH,
    ICON_FLATTEN,
    ICON_BRUSH,
    ICON_MAPS,
    ICON_OPEN,
    ICON_SAVE,
    ICON_EXPORT,
    ICON_DISCARD,
    ICON_DICE,
    ICON_SCENERY,
    ICON_EFFECTS,
    ICON_SETTINGS,
    ICON_HELP,
    ICON_CAMERA,
    ICON_HOME,
    ICON_EYE,
    ICON_ERODE,
    ICON_RAMP,
    ICON_RULER,
    ICON_SAVE_AS,
    ICON_CUBE,
    ICON_LINK,
} Icon;

typedef struct {
    GLuint texture;
    int cell_pixels;
} IconSheet;

/* Starts as {0}. */
typedef struct {
    IconSheet sharp; /* at ICON_SIZE, a texel to a pixel */
    IconSheet large; /* for every other size */
} Icons;

void icons_free(Icons *icons);
void icons_draw(Icons *icons, Canvas *canvas, Icon icon, vec2s centre, float size, Rgba colour);
