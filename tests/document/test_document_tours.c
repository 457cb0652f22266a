/* The questions about reading a map and about unsaved edits, word for word. */
#include "support/tour.h"

RUN_TESTS(TOUR("document/tours/reading"), TOUR("document/tours/edits"))
