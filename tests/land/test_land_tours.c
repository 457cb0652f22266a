/* What the HUD tells of the land, word for word. */
#include "support/tour.h"

RUN_TESTS(TOUR("land/tours/instruments"))
