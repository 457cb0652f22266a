/* STUB */
#include "export/export.h"
