/* Stacks as JSON files. docs/effects.md describes the format. */
#pragma once

#include "effects/library.h"
#include "formats/file.h"

/* A NULL path reads the built-in stack. Built-in effects that a file leaves out follow its entries,
 * switched off. Entries that are on are fully shown. On failure `stack` is as it was. */
bool effect_stack_read(EffectStack *stack, EffectLibrary *library, const char *path, Error *error);

/* Atomic, and never over a file that an effect reads. The result opens from any working directory. */
bool effect_stack_write(const EffectStack *stack, const EffectLibrary *library, const char *path,
                        FileOverwrite overwrite, Error *error);
