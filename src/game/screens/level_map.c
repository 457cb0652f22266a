#include "game/screens/level_map.h"

const Screen level_map_screen = {.takes_input = true, .state_size = sizeof(int)};
