/* What a round adds to the view: its figures, its fade, and kerbs on costly climbs. */
#pragma once

#include "game/modes/beacons/round.h"
#include "scene/decor.h"

/* The decor points into the round. */
void round_decorate(const Round *round, Decor *decor);
