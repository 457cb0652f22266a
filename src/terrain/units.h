/* STUB */
#include "terrain/heightmap.h"
