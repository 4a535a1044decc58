/* A quicker way into jansson for text that is mostly indented rows of pixels.
 *
 * jansson's reader spends as long on a byte of those as on any other. So it is given the text without them, and each
 * long string is then copied into its place in the tree. */
#pragma once

#include <jansson.h>

/* What json_loads gives with JSON_REJECT_DUPLICATES, which keeps the tree in the text's order. The text must be valid
 * UTF-8 and within the limit on nesting. On NULL, ask json_loads for the cause and its place. */
json_t *hk_json_load_bulk(const char *text);
