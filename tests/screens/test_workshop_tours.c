/* Scenery, Effects, Maps and New land, word for word. */
#include "support/tour.h"

RUN_TESTS(TOUR("screens/tours/scenery"), TOUR("screens/tours/effects"), TOUR("screens/tours/maps"))
