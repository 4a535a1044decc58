/* Turns a project into tables, graphics and routines for a game. No assembler is needed. */
#pragma once

#include <hitkit/project.h>

HK_BEGIN_DECLS

/* The exported file's contents, the same on every run. An error starts with its place in the project.
 * `warnings`, which may be NULL, gets strings to be freed with g_free. If `options` names no parts and only the
 * routines cannot be exported, the tables are, with a warning; but too little RAM is always an error. */
GBytes *hk_export(const HkProject *project, const HkExportOptions *options, GPtrArray *warnings, GError **error);

/* `otherwise`, unless the format cannot serve that target; then one that it does serve. */
HkTargetId hk_format_target(HkFormat format, HkTargetId otherwise);

HK_END_DECLS
