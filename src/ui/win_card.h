/* The card at the foot of the window after a win. It leaves the land in view. */
#pragma once

#include "ui/widgets.h"

typedef struct {
    const char *title, *detail;
    int stars;
    int ticks; /* since the win: it waits for the celebration, and the stars then come one by one */
    const Button *buttons;
    int button_count;
} WinCard;

enum { WIN_CARD_DELAY = 40 };

void win_card_draw(const Ui *ui, const WinCard *win);
