#include "game/screen.h"

const Screen recovery_dialog_screen = {0};
