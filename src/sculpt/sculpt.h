/* Sculpting: the left button paints with a brush. */
#pragma once

#include "app/app.h"
#include "game/game.h"
#include "sculpt/rules/sculptor.h"
#include "ui/ui.h"
#include "ui/widgets.h"

enum {
    SCULPT_TOGGLE,
    SCULPT_PAINT,
    SCULPT_NEXT_BRUSH,
    SCULPT_PREVIOUS_BRUSH,
    SCULPT_SMALLER,
    SCULPT_LARGER,
    SCULPT_WEAKER,
    SCULPT_STRONGER,
    SCULPT_UNDO,
    SCULPT_REDO,
    SCULPT_NEXT_TOOL,
    SCULPT_CHOOSE_TOOL, /* x is the tool */
    SCULPT_SET_SIZE,    /* for these three, `amount` is from 0 to 1 */
    SCULPT_SET_STRENGTH,
    SCULPT_SET_EROSION,
    SCULPT_TYPE_HEIGHT,
    SCULPT_START_RESHAPING, /* for these two, `amount` is a Reshaping's erosion */
    SCULPT_RESHAPE,
    SCULPT_ACTION_COUNT
};

extern const Action sculpt_actions[SCULPT_ACTION_COUNT];

static inline Sculptor *sculptor_of(const Game *game)
{
    return game->mode_states[MODE_SCULPT];
}

/* The outline of the brush. Unlike the tint on the ground, it is as bright at night as at noon. */

void brush_ring_draw(const Ui *ui);

/* The line that the ramp and the ruler draw, and what the ruler reads along it. */

void ruler_draw_line(const Ui *ui);
/* Distance, rise and a profile, in a card with that corner and width. */
void ruler_draw_card(const Ui *ui, Rect card);

/* Where the height to flatten to is typed. */

/* HEIGHT_TYPE carries a place in TYPED_KEYS. */
enum { HEIGHT_TYPE, HEIGHT_ERASE, HEIGHT_ACCEPT, HEIGHT_ACTION_COUNT };
extern const Action height_actions[HEIGHT_ACTION_COUNT];

typedef struct {
    char text[12]; /* in the unit of terrain/units.h */
} TypedHeight;

static inline TypedHeight *typed_height_of(const Game *game)
{
    return game->screen_states[SCREEN_HEIGHT_DIALOG];
}

/* Erodes the whole map, or fills its voids, in the background. The command that follows finds the work done.
 */

/* While it is, the player takes the map for changed, so whatever writes the map out must wait. */
bool reshaping_is_under_way(const App *app);

extern const ModeHud sculpt_hud;
