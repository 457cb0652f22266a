#include "beacons/scores.h"
#include "fuzz.h"

FUZZ_TEXT(scores_are_valid)
