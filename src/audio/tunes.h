/* The sound of each cue: a run of soft bell tones. */
#pragma once

#include "game/cue.h"

enum { SOUND_RATE = 32000 };

/* In samples. */
int tune_length(Cue cue);
/* From -1 to 1. */
float tune_sample(Cue cue, int position);
