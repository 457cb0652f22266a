/* The overlay that lists every key. */
#pragma once

#include "ui/ui.h"

void help_draw(const Ui *ui);
