#include "app/offscreen.h"
