/* STUB */
#include "effects/effect_stack.h"
