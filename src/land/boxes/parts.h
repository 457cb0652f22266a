/* STUB */
#include "land/boxes/props.h"
