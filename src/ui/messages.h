/* The banners at the top: a load's progress, a lasting problem, and the game's notice. */
#pragma once

#include "ui/ui.h"

/* With `errors_only`, a notice that is no error is left out. `advice`, which may be NULL, shows while there
 * is no notice. */
void messages_draw(const Ui *ui, bool errors_only, const char *advice);

/* Returns the height that it took. */
float messages_draw_progress(const Ui *ui, float top);
