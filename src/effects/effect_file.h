/* STUB */
#include "effects/effect.h"
