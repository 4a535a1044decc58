/* An ld65 configuration, read for the built-in assembler. Whatever that could not lay out as ld65 does is refused. */
#pragma once

#include "sdk/asm/assemble.h"

typedef struct {
    GArray *segments; /* HkSegment. One that has a `run` area is left out, so that only using it fails. */
    int file_size;
    uint8_t fill;
} HkLinkerConfig;

/* `config` must be zeroed, and cleared afterwards even on failure. Errors start with path:line. */
bool hk_linker_config_load(HkLinkerConfig *config, const char *path, GError **error);

void hk_linker_config_clear(HkLinkerConfig *config);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkLinkerConfig, hk_linker_config_clear)
