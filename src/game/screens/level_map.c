#include "game/screens/level_map.h"

const Screen level_map_screen = {.takes_input = true, .has_focus = true, .state_size = sizeof(int)};
