/* STUB */
#include "platform/file.h"
