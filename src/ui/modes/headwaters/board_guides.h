/* What the HUD writes on a board: each site's trouble, the hint, and the heights round the cursor. */
#pragma once

#include "ui/ui.h"

void board_guides_draw(const Ui *ui);
