/* The line that the ramp and the ruler draw, and what the ruler reads along it. */
#pragma once

#include "ui/ui.h"

void ruler_draw_line(const Ui *ui);
/* Distance, rise and a profile, in a card with that corner and width. */
void ruler_draw_card(const Ui *ui, Rect card);
