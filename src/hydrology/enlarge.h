/* STUB */
#include "terrain/resample.h"
