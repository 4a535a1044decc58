#include "tests/unit/import/again.h"

const char *again_warnings;

HkProject *again_merge(const HkProject *project, const HkImport *import)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) empty = hk_project_new();
    g_autoptr(GPtrArray) said = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(HkProject) merged = hk_import_into(project ? project : empty, "game.hitkit", import, said, &error);
    cr_assert_not_null(merged, "%s", error->message);
    again_warnings = fixture_warnings(said);
    g_autofree char *text = hk_project_to_text(merged);
    return fixture_keep(hk_project_parse(text, strlen(text), "saved", NULL), (GDestroyNotify)hk_project_free);
}
