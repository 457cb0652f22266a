/* Stacks as JSON files. docs/effects.md describes the format. */
#pragma once

#include "effects/library.h"
#include "platform/file.h"

#include <cJSON.h>

enum { STACK_FILE_VERSION = 1 };

/* A NULL path reads the built-in stack. Built-in effects that a file leaves out follow its entries,
 * switched off. Entries that are on are fully shown. On failure `stack` is as it was. */
bool effect_stack_read(EffectStack *stack, EffectLibrary *library, const char *path, Error *error);

/* The same for a file whose content is at hand. */
bool effect_stack_parse(EffectStack *stack, EffectLibrary *library, const char *path, const char *text,
                        Error *error);

/* Atomic, and never over a file that an effect reads. The result opens from any working directory. */
bool effect_stack_write(const EffectStack *stack, const EffectLibrary *library, const char *path,
                        FileOverwrite overwrite, Error *error);

/* A constant of any type but an image, as a stack file holds it. The caller owns the result. */
cJSON *effect_vector_json(const EffectInput *input, EffectVector vector);
