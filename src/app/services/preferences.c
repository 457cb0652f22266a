#include "app/app.h"

const Service preferences_service = {0};
