/* What a round shows and sounds, from the first hop to the card at its end. */
#include "support/tour.h"

RUN_TESTS(TOUR("beacons/tours/round"), TOUR("beacons/tours/flags"))
