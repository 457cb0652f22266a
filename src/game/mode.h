/* A mode is one way to play: it has rules, actions and state of its own. Exactly one is active.
 *
 * A row of MODES(NAME, name) needs a `const Mode name_mode`. */
#pragma once

#include "land/view.h"
#include "stage/stage.h"
#include "ui/command.h"

#include <stddef.h>

#define MODES(ROW)                                                                                           \
    ROW(EXPLORE, explore)                                                                                    \
    ROW(HEADWATERS, headwaters)                                                                              \
    ROW(EDITOR, editor)                                                                                      \
    ROW(BEACONS, beacons)                                                                                    \
    ROW(SCULPT, sculpt)                                                                                      \
    ROW(STUDIO, studio)

#define MODE_ID(NAME, name) MODE_##NAME,
typedef enum { MODES(MODE_ID) MODE_COUNT } ModeId;

typedef struct ModeHud ModeHud; /* see hud.h */

/* Any of the functions may be NULL. */
typedef struct {
    const ModeHud *hud;
    Stage (*stage)(Game *game); /* what it shows; NULL for the land */
    ActionGroup actions;
    unsigned scopes;           /* of the other actions that work in it */
    const Action *click;       /* what the left button sends, with the cell if it is ON_PRESS; NULL to pan */
    const Action *right_click; /* the same for the right button */
    const Action *back;        /* what Esc sends; NULL to leave at once */
    bool needs_diorama;
    bool ends_with_map; /* opening another map leaves it */
    double widest_span; /* in cells, where the mode steers the camera; 0 leaves it free */

    /* The state starts zeroed, and lasts as long as the game. */
    size_t state_size;
    void (*init)(Game *game);
    void (*free)(Game *game);

    void (*forget_map)(Game *game); /* when another opens, whether or not the mode is active */

    void (*before_edit)(Game *game); /* stops its tasks that read the heights: see game_before_edit */

    void (*enter)(Game *game);
    void (*leave)(Game *game);
    bool (*tick)(Game *game); /* returns whether the picture may have changed */
    void (*decorate)(const Game *game, Decor *decor);
} Mode;

#define DECLARE_MODE(NAME, name) extern const Mode name##_mode;
MODES(DECLARE_MODE)

extern const Mode *const modes[MODE_COUNT];
