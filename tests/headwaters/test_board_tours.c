/* The words, signs, buttons and sounds of a board, the editor and the daily puzzle. */
#include "support/tour.h"

RUN_TESTS(TOUR("headwaters/tours/playing"), TOUR("headwaters/tours/signs"), TOUR("headwaters/tours/winning"),
          TOUR("headwaters/tours/menu"), TOUR("headwaters/tours/by_touch"), TOUR("headwaters/tours/editor"),
          TOUR("headwaters/tours/editor_opposites"), TOUR("headwaters/tours/editor_setup"),
          TOUR("headwaters/tours/editor_proving"), TOUR("headwaters/tours/my_levels"),
          TOUR("headwaters/tours/daily"), TOUR("headwaters/tours/classic_map"))
