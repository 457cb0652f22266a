/* A stage is what a mode shows behind the HUD: the land, or a world of the mode's own. The renderer, the
 * pointer, the camera keys and the sound all go through a StageType, so none of them knows which it is. */
#pragma once

#include "audio/mixer.h"
#include "base/error.h"
#include "stage/camera.h"

#include <cglm/struct.h>

/* renderer.h defines these. */
typedef struct Renderer Renderer;
typedef struct Frame Frame;
typedef struct ScenePlan ScenePlan;
typedef struct ScenePass ScenePass;

/* `view` points to the stage's own state. Pixels refer to the last frame drawn. */
typedef struct {
    Camera *(*camera)(void *view);
    float (*hour)(const void *view);
    void (*set_hour)(void *view, float hour);
    bool (*has_life)(const void *view); /* whether anything is animated by the LifeClock */

    /* For each frame the renderer calls `plan` first, and the other two only if it has no cached picture. */
    ScenePlan (*plan)(Renderer *renderer, const Frame *frame);
    bool (*draw)(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error);
    /* Draws the mask that effects read: water in red, sky in green, and all else black. */
    bool (*draw_mask)(Renderer *renderer, const Frame *frame, const ScenePass *pass, Error *error);

    /* During a stroke, `pick` should ignore what the stroke itself has changed. `begin_stroke` is called at
     * its start and after each move of the camera, and may be NULL. */
    bool (*pick)(Renderer *renderer, const void *view, vec2s pixel, bool in_stroke, Cell *cell);
    void (*begin_stroke)(Renderer *renderer);
    /* The pixel at the middle of a cell's top. */
    vec2s (*project)(Renderer *renderer, const void *view, Cell cell);
    /* Converts a movement in pixels to cells. Returns false before the first frame. */
    bool (*unproject)(Renderer *renderer, vec2s movement, vec2s *cells);

    /* Sets the loudness of the ambient sounds in view, each from 0 to 1. */
    void (*listen)(Renderer *renderer, const void *view, float levels[AMBIENT_COUNT]);
} StageType;

typedef struct {
    const StageType *type;
    void *view; /* borrowed */
} Stage;

/* The clock for ambient animation ("life"), such as waves, clouds and birds. */
typedef struct {
    bool still;   /* stopped by the player */
    bool resting; /* stopped because the player is idle */
    float pace;   /* eases between 0, stopped, and 1 */
    double seconds;
} LifeClock;

/* Rounded up, so that the result covers `size` when it is stretched again. */
static inline Size size_divided(Size size, int divisor)
{
    return (Size){(size.width + divisor - 1) / divisor, (size.height + divisor - 1) / divisor};
}

/* The size left beside a panel that covers the fraction `inset`: the left part, or the top in portrait. */
static inline Size size_beside_panel(Size size, float inset)
{
    int *side = size_is_upright(size) ? &size.height : &size.width;
    *side = (int)((float)*side * (1 - inset));
    return size;
}
