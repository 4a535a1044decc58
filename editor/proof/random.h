/* The xorshift32 generator behind the workload and every random scene, so that a seed means the same everywhere. */
#pragma once

#include <stdint.h>

#define HK_DEFAULT_SEED UINT32_C(2463534242)

/* The state must not be 0. */
static inline uint32_t hk_random_next(uint32_t *state)
{
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return *state;
}

/* 0..count-1. */
static inline int hk_random_below(uint32_t *state, int count)
{
    return (int)(hk_random_next(state) % (uint32_t)count);
}
