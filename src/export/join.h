/* STUB */
#include "export/preparation.h"
