/* STUB */
#include "terrain/voids.h"
