/* STUB */
#include "gl/gl.h"
