/* What a player could tell of the game's state, as names and values. */
#pragma once

#include "support/harness.h"

typedef struct {
    const char *name;
    char value[256];
} Fact;

typedef struct {
    Fact items[48];
    int count;
} Facts;

Facts facts_of(const Harness *harness);
/* NULL if there is no such fact in that mode. */
const char *facts_value(const Facts *facts, const char *name);
