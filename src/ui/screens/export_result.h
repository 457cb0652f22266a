/* What became of the last export: in the panel as far as it fits, and whole on a sheet. */
#pragma once

#include "ui/ui.h"

/* Where `room` is too small for all of it, a button leads to the sheet. */
void export_result_draw_brief(const Ui *ui, Rect room);
