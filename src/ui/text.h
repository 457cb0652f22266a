/* STUB */
#include "ui/canvas.h"
