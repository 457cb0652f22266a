/* STUB */
#include "terrain/undo.h"
