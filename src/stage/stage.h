/* A stage is what a mode shows behind the HUD: the land, or a world of the mode's own. The renderer, the
 * pointer, the camera keys and the sound all go through a StageType, so none of them knows which it is. */
#pragma once

#include "audio/ambience.h"
#include "base/error.h"
#include "stage/camera.h"

#include <cglm/struct.h>

/* renderer.h defines these. */
typedef struct Renderer Renderer;
typedef struct Frame Frame;
typedef struct ScenePlan ScenePlan;
typedef struct ScenePass ScenePass;

/* `view` is the stage's own description of what is on show. Pixels are those of the last frame. */
typedef struct {
    Camera *(*camera)(void *view);
    float (*hour)(const void *view);
    void (*set_hour)(void *view, float hour);
    bool (*has_life)(const void *view); /* whether anything on it follows the LifeClock */

    /* For each frame the renderer calls `plan` first, and the other two only if it has no cached picture. */
    ScenePlan (*plan)(Renderer *renderer, const Frame *frame);
    bool (*draw)(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error);
    /* The scene again, for effects: water in red, sky in green, and all else black. */
    bool (*draw_mask)(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error);

    /* During a stroke, `pick` should ignore what the stroke itself has changed. `begin_stroke` is called at
     * its start and after each move of the camera, and may be NULL. */
    bool (*pick)(Renderer *renderer, const void *view, vec2s pixel, bool in_stroke, Cell *cell);
    void (*begin_stroke)(Renderer *renderer);
    /* The pixel at the middle of a cell's top. */
    vec2s (*project)(Renderer *renderer, const void *view, Cell cell);
    /* A movement on screen, as one in cells. Returns false before the first frame. */
    bool (*unproject)(Renderer *renderer, vec2s movement, vec2s *cells);

    /* Sets the loudness of the ambient sounds in view, each from 0 to 1. */
    void (*listen)(Renderer *renderer, const void *view, float levels[AMBIENT_COUNT]);
} StageType;

typedef struct {
    const StageType *type;
    void *view; /* borrowed */
} Stage;

/* The clock of whatever moves by itself, such as waves, clouds and birds. */
typedef struct {
    bool still;   /* stopped by the player */
    bool resting; /* stopped because nobody is watching */
    float pace;   /* eases between 0, stopped, and 1 */
    double seconds;
} LifeClock;

/* What a panel that covers `inset` of a picture leaves: its left, or the top of an upright one. */
static inline Size size_beside_panel(Size size, float inset)
{
    int *side = size_is_upright(size) ? &size.height : &size.width;
    *side = (int)((float)*side * (1 - inset));
    return size;
}
