/* STUB */
#include "land/ground/lit_ground.h"
