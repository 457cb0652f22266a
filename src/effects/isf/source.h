/* STUB */
#include "effects/glsl.h"
