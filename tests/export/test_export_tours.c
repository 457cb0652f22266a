/* The export panel, word for word. */
#include "support/tour.h"

RUN_TESTS(TOUR("export/tours/panel"), TOUR("export/tours/results"))
