/* Draws a stage and runs the post effects over it. The HUD is drawn afterwards, with the same canvas. */
#pragma once

#include "effects/runner.h"
#include "effects/shader.h"
#include "stage/reduced.h"
#include "stage/stage.h"
#include "ui/canvas.h"

struct Frame {
    Stage stage;
    const EffectStack *effects; /* may be NULL if the stage adds none of its own */
    const EffectLibrary *library;
    LifeClock life;
    Size size;   /* of the whole picture */
    float inset; /* the fraction of it that a panel covers */
    float level; /* of detail, for a stage that has levels: a box is 2^level cells wide */
    /* If not 0, slow work may be left for later frames. 1 is what a software driver does in one. */
    int work_limit;
    /* If above 1, a stage that can is drawn with that many times fewer pixels each way, and stretched. */
    int divisor;
    bool no_sky;      /* the background is transparent */
    bool interactive; /* more frames will follow, so caching may pay */
};

/* What a stage tells the renderer before a frame is drawn. */
struct ScenePlan {
    uint64_t key;      /* a hash of the static scene; 0 if it cannot be cached */
    uint64_t life_key; /* a hash of the animation's state */
    bool is_costly;    /* it is unchanged, and slower to draw than to copy */
    bool is_flat;      /* unblended, so colour effects can be fused into it; has no mask */
    bool can_gray;     /* its shaders can apply the grayscale effect themselves */
    bool can_shrink;   /* it heeds ScenePass.divisor */
    float gray, flash; /* strengths of those effects, applied after the player's */
};

/* Effects that a flat scene applies to its own colours, in place of a pass over every pixel. */
typedef struct {
    const EffectFusion *fusion; /* NULL for none */
    const EffectStack *stack;
    int end; /* the number of the stack's entries that are fused */
} FusedEffects;

/* One request to draw. The stage fills the target and leaves it bound. */
struct ScenePass {
    const Target *target;
    vec4s to_clip; /* from the picture's pixels to clip space: scale in xy, offset in zw */
    int divisor;   /* the picture, and so its pixels in `to_clip`, are this many times smaller than Frame.size
                    */
    FusedEffects fused;
    float gray; /* from 0, full colour, to 1, grayscale */
};

/* The part of the picture that the pass draws. */
static inline CellRect scene_pass_pixels(const ScenePass *pass)
{
    const vec4s clip = pass->to_clip;
    return (CellRect){(int)lroundf((-1 - clip.z) / clip.x), (int)lroundf((1 - clip.w) / clip.y),
                      (int)lroundf((1 - clip.z) / clip.x), (int)lroundf((-1 - clip.w) / clip.y)};
}

/* The sky's colour in a mask: see StageType.draw_mask. */
#define MASK_SKY ((Rgba){0, 255, 0, 255})

/* Describes what one kind of stage keeps from frame to frame, such as its programs and buffers. */
typedef struct {
    size_t size; /* it starts zeroed */
    void (*free)(void *resources);
} StageResources;

enum { MAX_STAGE_RESOURCES = 8 };

/* Starts as {0}, and is too large for the stack. Everything needs an OpenGL context. */
struct Renderer {
    struct {
        const StageResources *kind;
        void *data;
    } resources[MAX_STAGE_RESOURCES];
    Canvas canvas;
    EffectRunner effects;
    EffectStack stack; /* the player's effects and the stage's */
    Target scene, mask;
    ReducedPicture reduced;       /* for Frame.divisor */
    uint64_t scene_key, mask_key; /* of what those hold, or 0 */
    bool is_rough;                /* the last frame left work for the next */
};

/* Resets it to {0}, so it can be used again after the OpenGL context is lost. */
void renderer_free(Renderer *renderer);

/* Returns a stage's resources, which are allocated on first use. */
void *renderer_resources(Renderer *renderer, const StageResources *kind);

/* `destination` is the size of the picture. An effect that fails is left out, and the rest is drawn. */
bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *destination, Error *error);

/* Draws one tile, with its top left at `left`, `top`, of a picture too large for one target. Effects see only
 * that tile. */
bool renderer_draw_part(Renderer *renderer, const Frame *frame, const Target *destination, int left, int top,
                        Error *error);

/* Binds `destination`, and makes the canvas draw on all of it with `scale` pixels to a unit. */
bool renderer_begin_canvas(Renderer *renderer, const Target *destination, float scale, Error *error);
