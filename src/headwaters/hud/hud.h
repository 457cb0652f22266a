/* What the parts of the Headwaters HUD share. Lengths are in the canvas's units. */
#pragma once

#include "game/hud.h"
#include "headwaters/headwaters.h"
#include "headwaters/sharing/page_address.h"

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

static inline Button small_button(Icon icon, const char *tip, const Action *action)
{
    return (Button){icon, .command = command_for(action), .style = BUTTON_QUIET, .tip = tip};
}

/* A desktop game has no page to link to, unless it was built with one's address. */
static inline Button copy_level_button(const Ui *ui)
{
    const bool is_link = ui->status->on_page || *PAGE_ADDRESS;
    return board_button(ICON_LINK, is_link ? "Copy link" : "Copy code", HEADWATERS_COPY_LINK);
}

static inline Button paste_level_button(void)
{
    Button button = board_button(ICON_PASTE, "Paste", HEADWATERS_PASTE);
    button.tip = "Play the level whose link or code you have copied";
    return button;
}

/* Where blocks are carried, a dig and its build count as one. */
static inline int moves_in(const Board *board, int blocks)
{
    return board->carries ? blocks / 2 : blocks;
}

/* parts.c: what every HUD over a board is made of. */

enum { TOOL_SIZE = 64 };

/* Behind cream text, which may stand over a pale beach as well as the sea. */
#define GLASS ((Rgba){52, 40, 84, 165})

/* Where things stand in this window. */
typedef struct {
    float left, right, top;
    float row;        /* the middle of the buttons along the bottom */
    float small, gap; /* a small button's size, and the space between two */
    bool upright;
} Corners;

Corners corners_of(const Ui *ui);

/* The top left corner: a few words in capitals, and a title under them that is fitted into `room`. */
void heading_draw(const Ui *ui, const Corners *corners, float room, const char *caption, const char *title);

/* One line on glass. */
void label_draw(const Ui *ui, vec2s centre, TextStyle style, const char *text);

/* Returns the width of the row. */
float small_buttons_draw(const Ui *ui, const Corners *corners, vec2s anchor, Align align,
                         const Button *buttons, int count);

/* Along the foot, under the buttons and the island. One too long for that is wrapped above the buttons. */
void foot_line_draw(const Ui *ui, const Corners *corners, const char *text);

/* result.c: what follows a win. */
bool result_shows(const Play *play);
void result_draw(const Ui *ui);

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
