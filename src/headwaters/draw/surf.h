/* The lines of foam that run in to the island's coast. */
#pragma once

#include "headwaters/draw/live.h"
#include "headwaters/draw/programs.h"

void live_add_surf(Live *live, const BoardScene *scene);
