#include "ui/screen_ui.h"

const ScreenUi level_map_ui = {0};
