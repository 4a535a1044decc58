/* Reading a project's export from a test. */
#pragma once

#include "sdk/export/print.h"
#include "sdk/unit/unit.h"
#include "tests/support/playing.h"

/* Lowered with the project's own options. */
static inline HkUnit *lowered(const HkProject *project)
{
    g_autoptr(GError) error = NULL;
    HkUnit *unit = hk_unit_lower(project, &project->export_options, &error);
    cr_assert_not_null(unit, "%s", error->message);
    return unit;
}

static inline void assert_refused(const HkProject *project, const char *part)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkUnit) unit = hk_unit_lower(project, &project->export_options, &error);
    cr_assert_null(unit);
    test_assert_contains(error->message, part);
}

/* `expected` is an array's values with commas between, or a constant's value. */
static inline void assert_item(const HkUnit *unit, const char *name, const char *expected)
{
    const HkItem *item = hk_unit_find(unit, name);
    cr_assert_not_null(item, "there is no %s", name);
    g_autoptr(GString) text = g_string_new(NULL);
    if (!item->values)
        g_string_printf(text, "%d", item->value);
    for (guint i = 0; item->values && i < item->values->len; i++)
        g_string_append_printf(text, "%s%d", i ? "," : "", g_array_index(item->values, int, i));
    cr_assert_str_eq(text->str, expected, "%s is %s, not %s", name, text->str, expected);
}
