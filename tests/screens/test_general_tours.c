/* The front door, the menus, the settings and the help, word for word. */
#include "support/tour.h"

RUN_TESTS(TOUR("screens/tours/settings"))
