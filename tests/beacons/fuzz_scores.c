#include "beacons/scores.h"
#include "support/fuzz_text.h"

FUZZ_TEXT(scores_are_valid)
