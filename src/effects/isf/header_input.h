/* One of a header's INPUTS. Published files bend the specification, so this reads leniently. */
#pragma once

#include "base/error.h"
#include "scene/effect_stack.h"

#include <cJSON.h>

/* `input` must be zeroed. Its `choices` are the caller's to free, after a failure too. */
bool effect_input_read(EffectInput *input, const cJSON *json, Error *error);

/* Copies text that is meant for display: as one line, cut between characters to fit. */
void effect_header_line(char *line, size_t size, const char *text);
