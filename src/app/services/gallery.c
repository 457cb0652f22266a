#include "app/app.h"

const Service gallery_service = {0};
