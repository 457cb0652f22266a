/* STUB */
#include "base/error.h"
