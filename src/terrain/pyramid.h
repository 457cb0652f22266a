/* STUB */
#include "terrain/terrain.h"
