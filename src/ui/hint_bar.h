/* The mode's main keys, in the bottom corners. */
#pragma once

#include "ui/mode_hud.h"

void hint_bar_draw(const Ui *ui, const ModeHud *mode);
