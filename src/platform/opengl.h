/* STUB */
#include "platform/window.h"
