/* Seeded random numbers, the same on every machine. */
#pragma once

#include <stdint.h>
#include <string.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} Random;

/* The SplitMix64 finaliser: every input bit changes half of the output. */
static inline uint64_t hash_mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

static inline uint64_t hash_cell(int x, int y)
{
    return hash_mix(((uint64_t)(uint32_t)x << 32 | (uint32_t)y) + 0x9e3779b97f4a7c15U);
}

static inline uint64_t hash_doubles(const double *values, int count)
{
    uint64_t key = 0, bits;
    for (int i = 0; i < count; i++) {
        memcpy(&bits, &values[i], sizeof bits);
        key = hash_mix(key + bits + 1);
    }
    return key;
}

static inline uint64_t random_next(Random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    return hash_mix(random->state);
}

/* From 0 to limit - 1. */
static inline int random_below(Random *random, int limit)
{
    return (int)(random_next(random) % (uint64_t)limit);
}

/* From 0 up to, but not including, 1. */
static inline float random_unit(Random *random)
{
    return (float)(random_next(random) >> 40) * 0x1p-24F;
}
