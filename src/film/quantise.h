/* Chooses a few colours that stand for many. */
#pragma once

#include "base/types.h"

#include <stddef.h>

enum { MAX_TABLE_COLOURS = 255, TABLE_CACHE_BITS = 6 };

/* Too large for the stack. */
typedef struct {
    Rgb colours[MAX_TABLE_COLOURS];
    int count;
    uint8_t nearest[1 << 3 * TABLE_CACHE_BITS]; /* for each small cube of colours: an index plus 1, or 0 */
} ColourTable;

/* Reorders `samples`, of which there must be at least one. */
void colour_table_fit(ColourTable *table, Rgb *samples, size_t count);

/* The index of the nearest colour, or of one that is nearly as near. */
int colour_table_find(ColourTable *table, Rgb colour);
