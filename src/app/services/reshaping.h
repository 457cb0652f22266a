/* Erodes the whole map, or fills its voids, in the background. The command that follows finds the work done.
 */
#pragma once

#include "app/app.h"

/* While it is, the player takes the map for changed, so whatever writes the map out must wait. */
bool reshaping_is_under_way(const App *app);
