/* Loads and caches the effects and pictures that stacks use, and reloads them when their files change. */
#pragma once

#include "effects/effect_stack.h"
#include "platform/file.h"
#include "platform/window.h"

typedef struct Effect Effect;
typedef struct EffectImage EffectImage;

/* Starts as {0}, and must outlive every stack that it fills. Loading needs no OpenGL context. */
typedef struct {
    Effect **effects;    /* owned */
    EffectImage *images; /* owned; an image input's value is an index into these, plus one */
    size_t effect_count, effect_capacity, image_count, image_capacity;
    Inputs *inputs; /* every file that it reads is added to these, stack files too */
} EffectLibrary;

/* If anything was drawn, the context must still be open. */
void effect_library_free(EffectLibrary *library);

bool effect_is_built_in(const char *name);
/* Fails on a misspelling: a name that is not built in, is not a file and does not look like a path. */
bool effect_check_name(const char *name, Error *error);
/* Whether the extension is .fs, .isf, .frag or .glsl. */
bool path_is_effect(const char *path);

/* The built-in effect of that name, or else the effect in the file at that path. NULL on failure. */
const EffectInfo *effect_library_get(EffectLibrary *library, const char *name, Error *error);

/* The value for an image input that shows the picture at `path`, and the reverse (NULL for none). */
bool effect_library_get_image(EffectLibrary *library, const char *path, EffectVector *value, Error *error);
const char *effect_library_image_path(const EffectLibrary *library, EffectVector value);
/* Uploads a picture on first use, bottom row first as ISF expects. Needs a context. */
GLuint effect_library_texture(const EffectLibrary *library, int index);

/* As effect_stack_add, with a message. */
EffectEntry *effect_library_add_entry(EffectStack *stack, const EffectInfo *effect, Error *error);
/* Fades in the file's effect, appending it unless the stack has it. Returns the entry's index, or -1. GLSL
 * errors appear only when it first runs, and a save that fixes them is reloaded. */
int effect_library_add_file(EffectLibrary *library, EffectStack *stack, const char *path, Error *error);
/* Replaces any entry from another file of the same name with this file's effect, keeping its chosen values.
 */
void effect_library_replace_same_name(EffectLibrary *library, EffectStack *stack, const char *path);

typedef enum { EFFECTS_UNCHANGED, EFFECTS_RELOADED, EFFECTS_RELOAD_FAILED } EffectReload;

/* Reloads the effects and pictures whose files have changed, and carries `stack`'s values over by name. A
 * broken save is reported once, as "file:line: message", and the last good version keeps running. With a
 * context open, the new version must also compile. */
EffectReload effect_library_reload(EffectLibrary *library, EffectStack *stack, Error *error);
/* The message of the first save that is still broken, or NULL. Valid until the next reload. */
const char *effect_library_problem(const EffectLibrary *library);

/* Whether a loaded effect reads this file, by any path or link. */
bool effect_library_reads(const EffectLibrary *library, const char *path);
/* Call when the context is lost, so that programs and textures are created again. */
void effect_library_forget_graphics(EffectLibrary *library);
