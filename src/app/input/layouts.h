#include "app/input/input.h"
