/* STUB */
#include "effects/shader.h"
