#include "game/mode.h"

#define MODE_ADDRESS(NAME, name) &name##_mode,
const Mode *const modes[MODE_COUNT] = {MODES(MODE_ADDRESS)};
