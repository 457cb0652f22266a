/* Sculpting's cards, guides and notices, word for word. */
#include "support/tour.h"

RUN_TESTS(TOUR("sculpt/tours/tools"))
