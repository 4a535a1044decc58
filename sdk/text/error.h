/* Raising errors and warnings inside hitkit. */
#pragma once

#include <hitkit/error.h>

/* Sets an HK_ERROR_INVALID. Always false, so that a caller can write `return hk_fail(...)`. */
#define hk_fail(error, ...) (g_set_error((error), HK_ERROR, HK_ERROR_INVALID, __VA_ARGS__), hk_false())

/* The same for HK_ERROR_USAGE. */
#define hk_fail_usage(error, ...) (g_set_error((error), HK_ERROR, HK_ERROR_USAGE, __VA_ARGS__), hk_false())

/* Puts a place, such as "dart, up: ", before an error that is already set. Always false. */
#define hk_fail_in(error, ...) (g_prefix_error((error), __VA_ARGS__), hk_false())

/* A call, because a bare `false` warns wherever the value is not used. */
static inline bool hk_false(void)
{
    return false;
}

/* Appends a string to an array that frees its elements with g_free. `warnings` may be NULL. */
void hk_warn(GPtrArray *warnings, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* hk_warn for each string of `more`. */
void hk_warn_all(GPtrArray *warnings, const GPtrArray *more);
