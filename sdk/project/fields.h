/* The four edge conventions: what each number in a table means. */
#pragma once

#include <hitkit/collide.h>
#include <hitkit/export_options.h>

/* A field's number in a table, and the box that results from changing that number. */
int hk_field_value(HkBox box, HkField field, HkEdges edges);
HkBox hk_field_set(HkBox box, HkField field, HkEdges edges, int value);

/* "top" or "y", and so on. */
const char *hk_field_name(HkField field, HkEdges edges);
