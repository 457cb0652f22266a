#include "ui/mode_hud.h"

const ModeHud headwaters_hud = {.stands_alone = true};
