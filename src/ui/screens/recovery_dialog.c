#include "ui/screen_ui.h"

const ScreenUi recovery_dialog_ui = {0};
