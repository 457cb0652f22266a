/* STUB */
#include "audio/mixer.h"
