/* What the hovered or focused control does, and its key. */
#pragma once

#include "ui/ui.h"

/* Call last, when every hotspot has been added. */
void tooltip_draw(const Ui *ui);
