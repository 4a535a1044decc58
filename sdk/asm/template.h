/* Expands the routines' template files into assembly source (see source.h for that language).
 *
 * A line whose first non-blank character is % is a directive. Every other line is copied, with each {expression}
 * replaced by its value; {expression:x} gives hex as $1F or $C000, and {{ gives a brace. A list gives "1, 2, 3".
 * Directives may be indented; other lines keep their indentation, so labels belong in column 0.
 *
 *   %# text                     a comment that the export does not show
 *   %if E, %elif E, %else, %end
 *   %for i = E .. E [step E]    both ends included; no pass if the range is empty; closed by %end
 *   %for v in LIST              closed by %end
 *   %set name = E               changes the visible variable of that name, or makes one that lasts until the end of
 *                               the macro call or, outside macros, stays in the template
 *   %macro name(a, b)           closed by %end; called as %name(E, E); may recurse; sees its caller's variables
 *   %include "file"             beside this file; its macros and variables stay
 *   %assert E, "message"        fails the export
 *
 * `id` is a number that differs in each macro call and loop pass, for labels in unrolled code: @miss{id}. To use it
 * in an inner loop, keep it with %set. unique() gives a fresh number.
 *
 * Values are integers, strings and lists. Expressions are C's, with ?: and with $1F, 0x1F and 'a'. + also joins lists,
 * and a string to anything; == and != compare strings. A string literal may hold {expressions}: "{group}_x+{i}".
 * Zero, "" and [] are false. Lists: [1, 2], list[i]. Functions: len(v), min(...) and max(...) of integers or one list,
 * abs(n), upper(s), hex(n), defined(name), unique(). */
#pragma once

#include "sdk/unit/unit.h"

#include <gio/gio.h>

/* Variables and macros. They last from one expansion to the next. */
typedef struct HkTemplate HkTemplate;

HkTemplate *hk_template_new(void);
void hk_template_free(HkTemplate *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkTemplate, hk_template_free)

void hk_template_set_int(HkTemplate *template, const char *name, int value);
void hk_template_set_string(HkTemplate *template, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);
void hk_template_set_list(HkTemplate *template, const char *name, const int *values, int count);

/* Appends a string to the list of that name, which is made if need be. */
void hk_template_append_string(HkTemplate *template, const char *name, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* What a template left with %set, or `fallback`. */
int hk_template_get_int(const HkTemplate *template, const char *name, int fallback);

/* Expands the file at `path` in `resource`, such as hk_nes_get_resource(). Errors start with file:line. */
char *hk_template_expand(HkTemplate *template, GResource *resource, const char *path, GError **error);

/* The same for a text, which cannot use %include. `name` is for errors. */
char *hk_template_expand_text(HkTemplate *template, const char *name, const char *text, GError **error);

/* hk_template_expand, then hk_unit_code. */
bool hk_template_emit(HkTemplate *template, GResource *resource, const char *path, HkUnit *unit, const char *origin,
                      GError **error);
