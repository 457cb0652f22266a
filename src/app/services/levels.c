#include "app/app.h"

const Service levels_service = {0};
