/* Reads an ISF or Shadertoy file into an Effect, and checks it. */
#pragma once

#include "effects/effect.h"

/* `effect` must be zeroed. An embedded `path` is within BUILT_IN_EFFECTS. Free the effect whether or not
 * this fails: after a failure its `files` say what to watch for a cure. Messages name the file. */
bool effect_read(Effect *effect, const char *path, bool embedded, Inputs *inputs, Error *error);

/* The same for a file whose content is at hand. `text` is overwritten. */
bool effect_parse(Effect *effect, const char *path, char *text, Error *error);
