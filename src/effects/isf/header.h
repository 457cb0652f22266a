/* The JSON comment that opens an ISF file: inputs, passes and imported pictures. */
#pragma once

#include "effects/effect.h"

/* Fills the effect from the header in `text`, if there is one. Messages name the effect's file. */
bool effect_header_read(Effect *effect, const char *text, bool *found, Error *error);

/* Adds what goes without saying: one pass, the frame, and a Shadertoy file's channels. */
bool effect_header_complete(Effect *effect, Error *error);
