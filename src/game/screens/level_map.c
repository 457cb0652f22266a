#include "game/screen.h"

const Screen level_map_screen = {0};
