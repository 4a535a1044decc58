/* The --seed option. */
#pragma once

#include "sdk/text/error.h"

/* The default seed if `text` is NULL. */
bool hk_command_read_seed(const char *text, uint32_t *seed, GError **error);
