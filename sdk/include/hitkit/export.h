/* Turns a project into tables, graphics and routines for a game. No assembler is needed. */
#pragma once

#include <hitkit/project.h>

HK_BEGIN_DECLS

/* The exported file's contents, the same on every run. An error starts with its place in the project.
 * `warnings`, which may be NULL, gets strings to be freed with g_free. */
GBytes *hk_export(const HkProject *project, const HkExportOptions *options, GPtrArray *warnings, GError **error);

/* The target whose CPU an assembler's format is for, or `otherwise` for the other formats. */
HkTargetId hk_format_target(HkFormat format, HkTargetId otherwise);

/* Whether the format has the routines unless other parts are chosen: an assembler's, or the header. */
bool hk_format_holds_code(HkFormat format);

/* A field's number in a table, and the box that results from changing that number. */
int hk_field_value(HkBox box, HkField field, HkEdges edges);
HkBox hk_field_set(HkBox box, HkField field, HkEdges edges, int value);

/* "top" or "y", and so on. */
const char *hk_field_name(HkField field, HkEdges edges);

HK_END_DECLS
