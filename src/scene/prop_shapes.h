/* What props.c may stand on a cell. */
#pragma once

#include "scene/parts.h"

extern const Part conifer_parts[], broadleaf_parts[], palm_parts[], cactus_parts[], boulder_parts[],
    hut_parts[], boat_parts[];
