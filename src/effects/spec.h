/* One entry of a stack as the command line spells it: NAME[:INPUT=VALUE,...]. */
#pragma once

#include "base/text.h"
#include "effects/library.h"

/* Shows the effect at once, after every entry that is already on. It takes over an entry of that effect
 * that is off, with its key and values, or else adds one. On failure `stack` is as it was. */
bool effect_spec_apply(EffectStack *stack, EffectLibrary *library, const char *spec, Error *error);

/* Appends the spec that gives this entry from any working directory. It is not quoted for a shell. */
void effect_spec_append(Text *text, const EffectEntry *entry, const EffectLibrary *library);
