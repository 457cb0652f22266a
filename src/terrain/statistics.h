/* STUB */
#include "terrain/survey.h"
