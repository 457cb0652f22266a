/* One effect. effects/effect_file.h reads it, and effects/shader.h compiles it. */
#pragma once

#include "effects/isf/source.h"
#include "platform/window.h"
#include "scene/effect_stack.h"

enum {
    EFFECT_MAX_PASSES = 32,
    EFFECT_MAX_SAMPLERS = 16, /* the texture units that OpenGL 3.3 promises */
};

typedef enum {
    SAMPLER_FRAME,    /* the picture that the effect works on */
    SAMPLER_INPUT,    /* another image input */
    SAMPLER_IMPORTED, /* a file that the header names */
    SAMPLER_BUFFER,   /* the target of a pass */
    SAMPLER_BLANK,    /* transparent black */
    SAMPLER_MASK,     /* red where the scene shows water, and green where sky */
    SAMPLER_SILENCE,  /* a flat sound wave */
} SamplerKind;

/* An image that the shader can name. Its index is its texture unit. */
typedef struct {
    char name[EFFECT_NAME_SIZE];
    SamplerKind kind;
    int index;                 /* of the input; or of the imported picture, which the library sets */
    char *path;                /* owned; of an imported picture, as the header gives it */
    char *width, *height;      /* owned; a buffer's size expressions, or NULL for the frame's size */
    bool persistent, floating; /* of a buffer */
} EffectSampler;

typedef struct {
    int target;     /* the sampler that it draws into, or -1 for the effect's output */
    GLuint program; /* 0 until compiled */
} EffectPass;

typedef struct Effect {
    EffectInfo info; /* first, for effect_of */
    SourceFiles files;
    Source fragment, vertex; /* the second is empty without a .vs file */
    EffectSampler samplers[EFFECT_MAX_SAMPLERS];
    EffectPass passes[EFFECT_MAX_PASSES];
    int sampler_count, pass_count;
    bool shadertoy; /* it has mainImage instead of main */
    bool per_pixel; /* it may be fused */
    bool reads_mask;
    bool leaves_holes;    /* it may not draw every pixel */
    uint64_t hash;        /* differs between effects, and between versions of a file or its includes */
    FloatSupport floats;  /* for its FLOAT buffers; known once it is compiled */
    bool warm;            /* the driver has been made to draw with it */
    char *failure;        /* owned; why it did not compile, so that it is tried only once */
    char *reload_failure; /* owned; why the last save of its files was refused, or NULL */
} Effect;

void effect_free(Effect *effect);

/* Programs are made on first use, so even the effect of a const entry may change. */
static inline Effect *effect_of(const EffectEntry *entry)
{
    return (Effect *)entry->effect;
}

/* A buffer's size in pixels, at least 1x1, for a frame of `width` by `height` and these input values. */
bool effect_buffer_size(const EffectSampler *buffer, const EffectEntry *entry, double time, int width,
                        int height, double size[2], Error *error);
