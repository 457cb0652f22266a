/* The actions that every mode shares, in groups as the help lists them. Recordings store actions by name, and
 * held actions run in row order, so neither names nor order may change. */
#pragma once

#include "land/view.h"
#include "ui/command.h"

/* Moving the camera and the pointer. */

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

/* Changing the look, light, sea, relief and colours. */

enum {
    SCENERY_LOOK,
    SCENERY_NEXT_PALETTE,
    SCENERY_PREVIOUS_PALETTE,
    SCENERY_CONTOURS,
    SCENERY_LATER,
    SCENERY_EARLIER,
    SCENERY_RAISE_SEA,
    SCENERY_LOWER_SEA,
    SCENERY_MORE_RELIEF,
    SCENERY_LESS_RELIEF,
    SCENERY_RIVERS,
    SCENERY_STILL,
    SCENERY_SET_PALETTE, /* x is an index into the view's palettes, or OWN_COLOURS */
    SCENERY_SET_HOUR,    /* for these three, `amount` is from 0 to 1 */
    SCENERY_SET_SEA,
    SCENERY_SET_RELIEF,
    SCENERY_ACTION_COUNT
};

extern const Action scenery_actions[SCENERY_ACTION_COUNT];
extern const ActionGroup scenery_group;

/* The slider amount that gives each value. */
float scenery_hour_amount(float hour);
float scenery_sea_amount(const Survey *survey, float sea);
float scenery_relief_amount(float relief);

/* Switching post effects. */

enum { EFFECTS_GRAYSCALE, EFFECTS_BY_DIGIT, EFFECTS_NONE, EFFECTS_PANEL, EFFECTS_ACTION_COUNT };

extern const Action effect_actions[EFFECTS_ACTION_COUNT];
extern const ActionGroup effect_group;

/* Asking for another map. */

enum { MAP_NEXT, MAP_PREVIOUS, MAP_NEW, MAP_OPEN, MAP_READ_AGAIN, MAP_OPEN_COPY, MAP_ACTION_COUNT };

extern const Action map_actions[MAP_ACTION_COUNT];
extern const ActionGroup map_group;

/* Opening and closing the menus and panels. */

enum { MENU_PLAY, MENU_GALLERY, MENU_SCENERY, MENU_EXPORT, MENU_SETTINGS, MENU_WORKSHOP, MENU_ACTION_COUNT };
extern const Action menu_actions[MENU_ACTION_COUNT];
extern const ActionGroup menu_group;

/* Saving edits, and the question about them. */

enum { SAVING_SAVE, SAVING_SAVE_AS, SAVING_AGREE, SAVING_DISCARD, SAVING_ASK, SAVING_ACTION_COUNT };

extern const Action saving_actions[SAVING_ACTION_COUNT];
extern const ActionGroup saving_group;

/* The window, the sound and the HUD. */

enum {
    WINDOW_HELP,
    WINDOW_HUD,
    WINDOW_MUTE,
    WINDOW_VOLUME, /* `amount` is from 0 to 1 */
    WINDOW_FULLSCREEN,
    WINDOW_SCREENSHOT,
    WINDOW_COPY_VIEW,
    WINDOW_FOCUS,
    WINDOW_INSPECT, /* x is 1 for a finger to read heights, and 0 for it to use the tool again */
    WINDOW_BACK,
    WINDOW_QUIT,
    WINDOW_AS_VERSION_1, /* starts a recording that was migrated */
    WINDOW_ACTION_COUNT
};

extern const Action window_actions[WINDOW_ACTION_COUNT];
extern const ActionGroup window_group;
