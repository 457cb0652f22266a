/* The card in the top left corner: the mode, the map, the pointed cell and the mode's meters. */
#pragma once

#include "ui/mode_hud.h"

enum { TITLE_WIDTH = 236, TITLE_HEIGHT = 80 };

void title_card_draw(const Ui *ui, const ModeHud *mode);
