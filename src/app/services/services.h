#include "app/preferences.h"
