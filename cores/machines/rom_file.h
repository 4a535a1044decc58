/* Looking at a file that is offered as a program, and turning it down. */
#pragma once

#include "cores/machines/machine.h"

bool hk_has_text_at(const uint8_t *data, size_t size, size_t offset, const char *text);

/* Names the files that people offer a machine by mistake, such as "a disk image". NULL for any other. */
const char *hk_foreign_file_kind(const uint8_t *data, size_t size);

/* Writes the message, and returns false. */
bool hk_refuse(char message[HK_MESSAGE_SIZE], const char *format, ...) HK_PRINTF(2, 3);
