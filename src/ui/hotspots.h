/* STUB */
#include "ui/ui.h"
