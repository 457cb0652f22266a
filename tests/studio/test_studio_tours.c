/* Photo's panel, dial and notices, word for word. */
#include "support/tour.h"

RUN_TESTS(TOUR("studio/tours/panel"), TOUR("studio/tours/saving"))
