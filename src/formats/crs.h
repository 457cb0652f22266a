/* STUB */
#include "formats/geo/georeference.h"
