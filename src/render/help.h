/* The overlay that lists every key. */
#pragma once

#include "render/ui.h"

void help_draw(const Ui *ui);
