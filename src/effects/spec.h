/* STUB */
#include "effects/stack_text.h"
