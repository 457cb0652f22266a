#include "fuzz.h"
#include "storage/scores.h"

FUZZ_TEXT(scores_are_valid)
