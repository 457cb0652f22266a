/* What a player could tell of the game's state, as names and values. */
#pragma once

#include "support/harness.h"

typedef struct {
    const char *name;
    char value[256];
} Fact;

enum { MAX_FACTS = 64 };

typedef struct {
    Fact items[MAX_FACTS];
    int count;
} Facts;

Facts facts_of(const Harness *harness);
/* With what a stage is told to draw, too. That changes too often for a step of PLAY to name. */
Facts facts_in_detail(const Harness *harness);
/* NULL if there is no such fact in that mode. */
const char *facts_value(const Facts *facts, const char *name);
