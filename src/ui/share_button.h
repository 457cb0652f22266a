/* The button that copies a link to what is on screen. Only a page shows it. */
#pragma once

#include "game/actions/window_actions.h"
#include "ui/widgets.h"

static inline Button share_button(const Ui *ui, const char *label)
{
    return (Button){ICON_LINK, label, .command = command_for(&window_actions[WINDOW_COPY_VIEW]),
                    .absent = !ui->status->on_page, .tip = "Copy a link to this"};
}
