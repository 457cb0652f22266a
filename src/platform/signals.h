/* STUB */
#include "platform/process.h"
