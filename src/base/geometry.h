/* STUB */
#include "base/types.h"
