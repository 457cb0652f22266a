/* The panel that lists every effect, with sliders for those that are on. */
#pragma once

#include "ui/ui.h"

/* `scroll` is kept between frames, and moves only to keep the chosen row in sight. */
void effects_panel_draw(const Ui *ui, int *scroll);
