/* The game's one unit of time. */
#pragma once

enum { TICKS_PER_SECOND = 60 };
