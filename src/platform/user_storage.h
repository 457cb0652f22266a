/* STUB */
#include "platform/host.h"
