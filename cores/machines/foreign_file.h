/* Names the files that people offer a Z80 machine by mistake. */
#pragma once

#include <hitkit/base.h>

/* Such as "a disk image", or NULL if the file is of no kind known here. */
const char *hk_foreign_file_kind(const uint8_t *data, size_t size);
