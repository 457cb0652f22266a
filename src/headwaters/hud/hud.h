/* What the parts of the Headwaters HUD share. Lengths are in the canvas's units. */
#pragma once

#include "game/hud.h"
#include "headwaters/headwaters.h"

/* The length on screen of a cell's side. */
static inline float board_cell_size(const Ui *ui)
{
    return board_last_projection(ui->renderer)->unit / ui->canvas->scale;
}

static inline Button board_button(Icon icon, const char *label, int action)
{
    return (Button){icon, label, .command = command_for(&headwaters_actions[action])};
}

/* Absent if it has no action. */
static inline Button origin_button(const Headwaters *state, const OriginButton *button)
{
    return (Button){button->icon, button->label, .command = command_with(button->action, state->number),
                    .absent = !button->action};
}

/* gardens.c: the top right corner. Returns the width of its pill. */
float gardens_draw(const Ui *ui, float right, float top);

/* heights.c: numerals on the ground, and a line that names what is under the cursor. */
void heights_draw(const Ui *ui);
void readout_draw(const Ui *ui, float left, float y);

/* signs.c: the bubbles over the pieces and the hint. */
void signs_draw(const Ui *ui);

/* A drop with the pattern of its ink: blue is plain, yellow has dots and green a ring. */
void ink_drop_draw(const Ui *ui, vec2s centre, float size, Ink ink, float alpha);

/* An arrow up beside an arrow down, `size` high. */
void flap_mark_draw(const Ui *ui, vec2s centre, float size, Rgba colour);
