/* What the colours mean, where they stand for numbers. */
#pragma once

#include "ui/ui.h"

void legend_draw(const Ui *ui);
