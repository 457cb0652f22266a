/* What holds widgets: the toolbar, side panels, sheets and dialogs. */
#pragma once

#include "ui/widgets.h"

enum { TOOLBAR_HEIGHT = 68, MOST_TOOLS = 20, SIDE_PANEL_WIDTH = 330 };

/* The middle of the bottom edge. A button with no icon leaves a divider. Where the labels do not fit, they
 * become tips. */
void ui_toolbar(const Ui *ui, const Button *all, int all_count);
/* What lies above this clears any toolbar, which may have two rows in a narrow window. */
float ui_toolbar_top(const Ui *ui);

/* How much of a window a side panel takes from the land: its right, or the bottom of an upright one. */
float ui_panel_share(Size size, float scale);

/* These have a title and a button that closes the screen. They return the room under the title. */
Rect ui_side_panel(const Ui *ui, const char *title);

/* In the middle of the dimmed window, and no larger than that. A click outside it closes it too. */
Rect ui_sheet(const Ui *ui, const char *title, float width, float height);

/* Arrows either side of "2 of 3". They send `previous` and `next`, and with one page there is nothing. */
void ui_pager(const Ui *ui, Rect rect, int page, int pages, Command previous, Command next);
/* A target's picture, as large as fits in `rect`. A texture of 0 draws nothing. */
void ui_thumbnail(const Ui *ui, Rect rect, GLuint texture, Rgba tint);
/* A question over the dimmed window. `text` wraps, and may be NULL. */
void ui_dialog(const Ui *ui, const char *title, const char *text, const Button *answers, int count);
