/* Looking around, with no rules. The game starts here, and every other mode goes back here. */
#include "game/mode.h"

const Mode explore_mode = {.scopes = IN_VIEW | IN_PLAY | IN_ROAM};
