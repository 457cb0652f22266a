/* One effect: an ISF or Shadertoy file, as read from disk and compiled. */
#pragma once

#include "base/types.h"
#include "effects/effect_stack.h"
#include "effects/glsl.h"
#include "platform/window.h"

enum {
    EFFECT_MAX_PASSES = 32,
    EFFECT_MAX_SAMPLERS = 16, /* the texture units that OpenGL 3.3 guarantees */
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
    bool per_pixel; /* it reads only its own pixel, so it can be fused */
    bool scalable;  /* drawn small and stretched, it looks the same but for its sharpness */
    bool reads_mask;
    bool leaves_holes;    /* it may skip pixels, so its target is cleared first */
    uint64_t hash;        /* differs between effects, and between versions of a file or its includes */
    FloatSupport floats;  /* for its FLOAT buffers; known once it is compiled */
    bool warm;            /* it has been drawn once, so the driver has finished compiling it */
    char *failure;        /* owned; why it did not compile, so that it is tried only once */
    char *reload_failure; /* owned; why the last save of its files was refused, or NULL */
} Effect;

/* The cast drops const, since programs are compiled on first use. */
static inline Effect *effect_of(const EffectEntry *entry)
{
    return (Effect *)entry->effect;
}

/* Reads and checks a file into a zeroed `effect`. An embedded `path` is relative to BUILT_IN_EFFECTS. Free
 * the effect even on failure, when its `files` say what to watch for a fix. Messages name the file. */
bool effect_read(Effect *effect, const char *path, bool embedded, Inputs *inputs, Error *error);
/* The same from the file's content, which is overwritten. */
bool effect_parse(Effect *effect, const char *path, char *text, Error *error);
void effect_free(Effect *effect);

/* Builds every pass's program, once. Needs a context. Fails with "file:line: message". */
bool effect_compile(Effect *effect, Error *error);

/* A buffer's size in pixels, at least 1x1, for this frame and the entry's values. */
bool effect_buffer_size(const EffectSampler *buffer, const EffectEntry *entry, double time, Size frame,
                        bool is_reduced, double size[2], Error *error);

/* Fills the effect from the JSON comment that opens `text`, if there is one. Messages name the file. */
bool isf_header_read(Effect *effect, const char *text, bool *found, Error *error);
/* Adds what a header may leave out: one pass, the frame, the mask and a Shadertoy file's channels. */
bool isf_header_add_defaults(Effect *effect, Error *error);

/* Copies text for display: control characters become spaces, and it is cut between characters to fit. */
void effect_copy_label(char *line, size_t size, const char *text);

typedef struct {
    const char *name; /* without its dollar sign */
    double value;
} ExpressionVariable;

/* Evaluates a buffer's size, such as "max(floor($HEIGHT / $divisor), 1)". Supports + - * / %, brackets,
 * floor, ceil, round, abs, sqrt, log2, min, max and pow. Only the text can make it fail, never the variables'
 * values, so the result may be infinite or NaN. */
bool expression_evaluate(const char *text, const ExpressionVariable *variables, int variable_count,
                         double *result, Error *error);
