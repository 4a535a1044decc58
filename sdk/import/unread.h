/* Formats that people bring and hitkit does not read. */
#pragma once

#include "sdk/text/error.h"

/* Fails with the format's name and the way to export from it, if the file is in one of them. `text` is the file's
 * start as ASCII, or NULL if it is not text. `path` is NULL if the extension is not to count. */
bool hk_refuse_unread(const uint8_t *data, size_t size, const char *text, const char *path, GError **error);
