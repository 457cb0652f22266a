/* The play menu's row of Beacons rounds, each with its best score. */
#pragma once

#include "ui/ui.h"

/* 0 until there is more than one round to choose from. */
float round_list_height(const Ui *ui);
void round_list_draw(const Ui *ui, Rect row);
