/* What a player could tell of the game's state, as names and values. */
#pragma once

#include "support/harness.h"

typedef struct {
    const char *name;
    char value[256];
} Fact;

enum { MAX_FACTS = 48 };

typedef struct {
    Fact items[MAX_FACTS];
    int count;
} Facts;

Facts facts_of(const Harness *harness);
/* NULL if there is no such fact in that mode. */
const char *facts_value(const Facts *facts, const char *name);
