/* Draws a stage and runs the post effects over it. The HUD is drawn afterwards, with the same canvas. */
#pragma once

#include "effects/runner.h"
#include "effects/shader.h"
#include "stage/stage.h"
#include "ui/canvas.h"

struct Frame {
    Stage stage;
    const EffectStack *effects; /* may be NULL, for a stage that adds none of its own */
    const EffectLibrary *library;
    LifeClock life;
    Size size;        /* of the whole picture */
    float inset;      /* the share of it that a panel covers */
    float level;      /* of detail, for a stage that has levels: a box is 2^level cells wide */
    bool no_sky;      /* the background is transparent */
    bool interactive; /* it is one of many, so the scene may be worth caching */
};

/* What a stage tells the renderer before a frame is drawn. */
struct ScenePlan {
    uint64_t key;      /* a hash of what holds still; 0 if the scene cannot be cached */
    uint64_t life_key; /* a hash of what moves by itself */
    bool is_costly;    /* it has held still, and takes longer to draw than to copy */
    bool is_flat;      /* its colours are unblended, so colour effects can be fused into it. It has no mask */
    bool can_gray;     /* its shaders can do the grayscale effect's work */
    float gray, flash; /* strengths of those effects, to follow the player's own */
};

/* Effects that a flat scene applies to its own colours, in place of a pass over every pixel. */
typedef struct {
    const EffectFusion *fusion; /* NULL for none */
    const EffectStack *stack;
    int end; /* the entries before this one */
} FusedEffects;

/* A stage fills the target, and leaves it bound. */
struct ScenePass {
    const Target *target;
    vec4s to_clip; /* takes the picture's pixels to the target: a scale, then an offset */
    FusedEffects fused;
    float gray; /* the share of colour to drain */
};

/* Describes what one kind of stage keeps from frame to frame, such as its programs and buffers. */
typedef struct {
    size_t size; /* it starts zeroed */
    void (*free)(void *resources);
} StageResources;

enum { MAX_STAGE_RESOURCES = 4 };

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
    uint64_t scene_key, mask_key; /* of what those hold, or 0 */
};

/* Leaves it as new, so that it can follow a lost context. */
void renderer_free(Renderer *renderer);

/* Creates them on first use. */
void *renderer_resources(Renderer *renderer, const StageResources *kind);

/* `destination` is the size of the picture. An effect that fails is left out, and the rest is drawn. */
bool renderer_draw(Renderer *renderer, const Frame *frame, const Target *destination, Error *error);

/* One part of a picture that is too large for one target. The part's top left corner is at
 * `left`, `top`. Effects see only that part. */
bool renderer_draw_part(Renderer *renderer, const Frame *frame, const Target *destination, int left, int top,
                        Error *error);

/* Binds `destination`, and makes the canvas draw on all of it with `scale` pixels to a unit. */
bool renderer_begin_canvas(Renderer *renderer, const Target *destination, float scale, Error *error);

#define MASK_SKY ((Rgba){0, 255, 0, 255})
