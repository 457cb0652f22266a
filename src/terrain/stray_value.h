/* STUB */
#include "terrain/defects.h"
