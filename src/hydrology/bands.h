/* STUB */
#include "base/parallel.h"
