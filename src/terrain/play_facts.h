/* All that the rules of play know of a map besides its heights. Recordings and scores depend on these, so a
 * file must go on giving the same ones even when more is learnt of its ground. */
#pragma once

#include "terrain/ground.h"

typedef struct {
    bool is_real; /* the heights are elevations in a known unit */
    bool has_sea; /* a beacon round floods the map up to `sea`, and does not guess a level */
    float sea;
    float cell_aspect; /* a cell's length north to south over its width; 0 for square */
} PlayFacts;

/* For ground that is stated outright. */
static inline PlayFacts play_facts_from(const Ground *ground, float cell_aspect)
{
    return (PlayFacts){ground->is_real, ground->sea_source != FACT_UNKNOWN, ground->sea, cell_aspect};
}
