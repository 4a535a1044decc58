/* The export options that the project file and the command line spell alike. */
#pragma once

#include "sdk/text/error.h"

#include <hitkit/export_options.h>

/* From lists that end with NULL. */
bool hk_parse_fields(HkExportOptions *options, const char *const *words, GError **error);
bool hk_parse_directions(HkExportOptions *options, const char *const *words, GError **error);

/* Decimal, $hex or 0xhex. */
bool hk_parse_address(const char *text, int *address, GError **error);

/* The names of HkField as edges, then as a position and a size. NULL-ended. */
extern const char *const hk_field_words[];
