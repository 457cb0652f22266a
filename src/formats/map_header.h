/* STUB */
#include "formats/map_file.h"
