/* Custom properties, with the defaults that classes have in Tiled's project file. */
#pragma once

#include "sdk/import/tiled/document.h"

/* Finds the project that the imported file is part of, if there is one. */
bool hk_tiled_find_classes(HkTiled *tiled);

/* NULL if it has none. Tiled 1.9 wrote a tile's or an object's under another key. */
const char *hk_tiled_class(const json_t *node);

/* Each sets names to values in the object `values`, over those that it has. `use` is "tile", "layer" or "object". */
void hk_tiled_add_defaults(const HkTiled *tiled, json_t *values, const char *class_name, const char *use);
void hk_tiled_add_properties(const HkTiled *tiled, json_t *values, const json_t *node);

/* NAN for a value that is neither a number nor a yes or a no. */
double hk_tiled_value(const json_t *value);

/* Adds those that are a yes or a no, and of them only the usual words for flags if `only_usual`. */
void hk_tiled_add_marks(const HkTiled *tiled, GArray *marks, json_t *values, bool only_usual);

/* Counts them against the limit on values, since a class or a template gives its own to many. */
bool hk_tiled_spend_properties(HkTiled *tiled, const json_t *values);
