/* STUB */
#include "platform/json.h"
#define json_store_set json_set
