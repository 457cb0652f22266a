/* The studio, the mode in which the land is photographed: its state and its actions. */
#pragma once

#include "game/game.h"
#include "game/hud.h"
#include "studio/print.h"
#include "studio/viewfinder.h"

typedef struct {
    const char *name;
    int width, height; /* its proportions */
} PhotoShape;

typedef struct {
    const char *name;
    int side;       /* the longer one, in pixels */
    bool fits_page; /* a browser has the time and the memory for it */
} PhotoSize;

enum { PHOTO_SHAPE_COUNT = 3, PHOTO_SIZE_COUNT = 4 };
extern const PhotoShape photo_shapes[PHOTO_SHAPE_COUNT];
extern const PhotoSize photo_sizes[PHOTO_SIZE_COUNT];

typedef struct {
    PhotoChoices choices;
    int shape, size, format; /* in photo_shapes, photo_sizes and film_formats */
    float hour;              /* as last seen, since a new one moves the sun */
    int turn;                /* likewise the camera's, which moves the bearing */
    Cell grabbed;            /* where the drag on the picture last was */
    StageType stage;

    /* The window's service works these. They are here so that leaving the mode or the map can stop their
     * tasks before the land changes. */
    Waterways waterways; /* the tasks' own, since the game's may change at any time */
    Viewfinder viewfinder;
    Print *print; /* NULL unless it is saving */

    /* What the service has made for the stage and the HUD to show. */
    Picture shown; /* the viewfinder's latest picture, with its caption; no pixels before the first */
    uint32_t shown_count;
    Rect place;           /* of that in the window, in pixels */
    char saved_name[256]; /* of the last file that it saved, or "" */
} Studio;

static inline Studio *studio_of(const Game *game)
{
    return game->mode_states[MODE_STUDIO];
}

/* Enters the mode with these choices. */
void studio_open(Game *game, const PhotoChoices *choices);

/* The shot as it stands, with the sun's place filled in. */
Shot studio_shot(const Game *game);

/* Of the file that Save would write. */
Size studio_save_size(const Studio *studio);

/* Does nothing unless it is saving. */
void studio_cancel_print(Game *game);

/* GRAB, DRAG, ZOOM, PAN and PLACE_SUN come from a Plane. From STYLE to FORMAT, x is an index. */
enum {
    STUDIO_TOGGLE,
    STUDIO_LEFT,
    STUDIO_RIGHT,
    STUDIO_UP,
    STUDIO_DOWN,
    STUDIO_SUN_LEFT,
    STUDIO_SUN_RIGHT,
    STUDIO_SUN_UP,
    STUDIO_SUN_DOWN,
    STUDIO_NEXT_STYLE,
    STUDIO_SAVE,
    STUDIO_FOCUS,
    STUDIO_GRAB,
    STUDIO_DRAG,
    STUDIO_ZOOM,
    STUDIO_PAN,
    STUDIO_PLACE_SUN,
    STUDIO_STYLE,
    STUDIO_SHAPE,
    STUDIO_MOTION,
    STUDIO_SIZE,
    STUDIO_FORMAT,
    STUDIO_SCALE_BAR,
    STUDIO_TITLE,
    STUDIO_CANCEL,
    STUDIO_ACTION_COUNT
};

extern const Action studio_actions[STUDIO_ACTION_COUNT];

/* hud.c */
extern const ModeHud studio_hud;
/* Where the picture goes, in pixels. `density` is as for ui_scale_for. */
Rect studio_picture_place(const Game *game, Size window, float density);

/* stage.c. Until there is a picture, and in a replay, it shows the land. */
StageType studio_stage(void);

/* title_dialog.c */
void title_dialog_open(Game *game);
