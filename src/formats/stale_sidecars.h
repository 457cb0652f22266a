/* STUB */
#include "formats/sidecars.h"
