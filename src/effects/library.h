/* The effects and pictures that stacks refer to, each loaded once. Nothing here needs an OpenGL context. */
#pragma once

#include "base/error.h"
#include "platform/inputs.h"
#include "scene/effect_stack.h"

#include <stddef.h>

typedef struct Effect Effect;
typedef struct EffectImage EffectImage;

/* Starts as {0}, and outlives every stack that it fills. */
typedef struct {
    Effect **effects;    /* owned */
    EffectImage *images; /* owned; an image input's value is an index into these, plus one */
    size_t effect_count, effect_capacity, image_count, image_capacity;
    Inputs *inputs; /* lists every file that it reads, stacks too */
} EffectLibrary;

/* If anything was drawn, the context must still be open. */
void effect_library_free(EffectLibrary *library);

bool effect_is_built_in(const char *name);

/* Fails if `name` is not built in, and neither is nor looks like a file's path: it is then a misspelling. */
bool effect_check_name(const char *name, Error *error);

/* The built-in effect of that name, or else the effect in the file at that path. NULL on failure. */
const EffectInfo *effect_library_get(EffectLibrary *library, const char *name, Error *error);

/* The value for an image input that shows the picture at `path`, and the reverse (NULL for none). */
bool effect_library_get_image(EffectLibrary *library, const char *path, EffectVector *value, Error *error);
const char *effect_library_image_path(const EffectLibrary *library, EffectVector value);

/* Whether a dropped file is an effect, going by its extension: .fs, .isf, .frag or .glsl. */
bool path_is_effect(const char *path);

/* As effect_stack_add, with a message. */
EffectEntry *effect_library_add_entry(EffectStack *stack, const EffectInfo *effect, Error *error);

/* Fades the file's effect in, at the end of the stack unless it is there already. Returns the entry's
 * index, or -1. A mistake in its GLSL shows when it is first run, and a save that mends it is reloaded. */
int effect_library_add_file(EffectLibrary *library, EffectStack *stack, const char *path, Error *error);

/* Puts the file's effect in the place of any from another file of that name, with the values chosen there. */
void effect_library_replace_namesake(EffectLibrary *library, EffectStack *stack, const char *path);

typedef enum { EFFECTS_UNCHANGED, EFFECTS_RELOADED, EFFECTS_RELOAD_FAILED } EffectReload;

/* Reloads the effects and pictures whose files have changed, and carries `stack`'s values over by name.
 * A broken save is reported once, as "file:line: message", and the last good version keeps running.
 * With a context open, a new version must also compile before it is taken. */
EffectReload effect_library_reload(EffectLibrary *library, EffectStack *stack, Error *error);

/* The message of the first broken save that has not been mended since, or NULL. Valid until the next reload.
 */
const char *effect_library_problem(const EffectLibrary *library);

/* Whether a loaded effect reads this file, by any path or link. */
bool effect_library_reads(const EffectLibrary *library, const char *path);
/* For when the context was lost: programs and textures are then made afresh. */
void effect_library_forget_graphics(EffectLibrary *library);
