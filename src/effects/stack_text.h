/* Stacks as text: command-line specs and JSON files. docs/effects.md describes both. */
#pragma once

#include "base/text.h"
#include "effects/library.h"

#include <cJSON.h>

/* The text of a value is 0.5, true, a choice's label, 0.2,0.8 or #ff8800, or a motion such as
 * sine:FROM:TO:SECONDS. Images are not handled here. The message says what the input takes. */
bool effect_value_parse(const EffectInput *input, const char *words, EffectValue *value, Error *error);
void effect_vector_append(Text *text, const EffectInput *input, EffectVector vector);
/* "sine" or "ramp". */
const char *effect_motion_name(EffectMotion motion);

/* As effect_find_input, with a message that lists the effect's inputs. */
int effect_require_input(const EffectInfo *effect, const char *name, Error *error);

/* Applies NAME[:INPUT=VALUE,...]: shows the effect at once, after every entry that is on. It reuses an entry
 * of that effect that is off, with its key and values, or else adds one. On failure `stack` is unchanged. */
bool effect_spec_apply(EffectStack *stack, EffectLibrary *library, const char *spec, Error *error);
/* Appends the entry's spec, with absolute paths. It is not quoted for a shell. */
void effect_spec_append(Text *text, const EffectEntry *entry, const EffectLibrary *library);

enum { STACK_FILE_VERSION = 1 };

/* A NULL path reads the built-in stack. Built-in effects that a file leaves out are appended, switched off.
 * Entries that are on start fully faded in. On failure `stack` is unchanged. */
bool effect_stack_read(EffectStack *stack, EffectLibrary *library, const char *path, Error *error);
/* The same from the file's content. */
bool effect_stack_parse(EffectStack *stack, EffectLibrary *library, const char *path, const char *text,
                        Error *error);
/* Atomic, and never overwrites a file that an effect reads. The result loads from any working directory. */
bool effect_stack_write(const EffectStack *stack, const EffectLibrary *library, const char *path,
                        FileOverwrite overwrite, Error *error);

/* A constant of any type but an image, as a stack file holds it. The caller owns the result. */
cJSON *effect_vector_json(const EffectInput *input, EffectVector vector);
