/* JSON through jansson, within hitkit's limits and with errors that name the place. */
#pragma once

#include "sdk/text/error.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Parses text from hk_decode_text. `flags` are jansson's. An error starts with "name:line:column: ". */
json_t *hk_json_parse(const char *text, const char *name, size_t flags, GError **error);

/* The limits on nesting and values, checked on the text since jansson builds the whole tree before we see any. */
bool hk_json_within_limits(const char *text, const char *name, GError **error);

/* What the text counts for against HK_MAX_JSON_VALUES: an object takes the memory of several other values. */
gint64 hk_json_weight(const char *text);

/* The functions below read one member of an object strictly. A member that is absent or null leaves the result
 * alone. An error names the key, and the caller puts the place before it. */

/* `value` is an object with every key of `required`, and no keys but those of `known`. Both lists end with NULL. */
bool hk_json_object(const json_t *value, const char *const *known, const char *const *required, GError **error);

bool hk_json_int(const json_t *object, const char *key, int *result, GError **error);
bool hk_json_bool(const json_t *object, const char *key, bool *result, GError **error);
bool hk_json_pair(const json_t *object, const char *key, int *x, int *y, GError **error);

/* Replaces `*result` with a copy. A string has its accents composed, and a path stays byte for byte. */
bool hk_json_path(const json_t *object, const char *key, char **result, GError **error);
bool hk_json_string(const json_t *object, const char *key, char **result, GError **error);

/* The index of the member's string in `words`. */
bool hk_json_word(const json_t *object, const char *key, const char *const *words, int *result, GError **error);

/* Appends copies of a list of strings. */
bool hk_json_strings(const json_t *object, const char *key, GPtrArray *result, GError **error);

/* A list of words, as a set with bit n for words[n]. */
bool hk_json_word_set(const json_t *object, const char *key, const char *const *words, unsigned *result,
                      GError **error);

/* The member itself if it has that type, which is JSON_ARRAY or JSON_OBJECT. */
bool hk_json_child(const json_t *object, const char *key, json_type type, json_t **result, GError **error);

/* A list that ends with NULL, for the functions above. */
#define HK_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
