/* What the HUD adds during a round. */
#pragma once

#include "game/modes/beacons/beacons.h"
#include "ui/ui.h"

#define BEACON_COLOUR ((Rgba){255, 61, 127, 255})

/* On the land: each hop's cost, a hint, a click's walk, the way to a flag out of view, and the final routes.
 */
void round_hud_draw_guides(const Ui *ui);

/* The legs and the energy, in the title card. */
void round_hud_draw_meters(const Ui *ui, float x, float y, float width);

/* The explanation, a lost leg's banner, and the end card. */
void round_hud_draw_cards(const Ui *ui);
