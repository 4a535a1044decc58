/* What every public header needs. Freestanding. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define HK_BEGIN_VISIBLE _Pragma("GCC visibility push(default)")
#define HK_END_VISIBLE _Pragma("GCC visibility pop")
#else
#define HK_BEGIN_VISIBLE
#define HK_END_VISIBLE
#endif

#ifdef __cplusplus
#define HK_BEGIN_DECLS                                                                                                 \
    extern "C" {                                                                                                       \
    HK_BEGIN_VISIBLE
#define HK_END_DECLS                                                                                                   \
    HK_END_VISIBLE                                                                                                     \
    }
#else
#define HK_BEGIN_DECLS HK_BEGIN_VISIBLE
#define HK_END_DECLS HK_END_VISIBLE
#endif

/* Defined in hitkit/project.h. */
typedef struct HkProject HkProject;
