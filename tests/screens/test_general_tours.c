/* The front door, the menus, the settings and the help, word for word. */
#include "support/tour.h"

RUN_TESTS(TOUR("screens/tours/front_door"), TOUR("screens/tours/menus"), TOUR("screens/tours/settings"),
          TOUR("screens/tours/help"), TOUR("screens/tours/banners"), TOUR("screens/tours/buttons"),
          TOUR("screens/tours/number_pad"), TOUR("screens/tours/places"))
