/* A map's objects: in the file, and as tables. */
#include "tests/support/support.h"

#include <hitkit/export.h>

static HkProject *parse(const char *first, const char *second, GError **error)
{
    g_autofree char *text =
        g_strdup_printf("{\"hitkit\": 1, \"maps\": [{\"name\": \"cave\", \"cell\": 8, \"size\": [1, 1], \"cells\": "
                        "[\"00\"], \"objects\": [%s]},"
                        "{\"name\": \"hill\", \"cell\": 8, \"size\": [1, 1], \"cells\": [\"00\"], \"objects\": [%s]}]}",
                        first, second);
    return hk_project_parse(text, strlen(text), "p", error);
}

static char *tables(const char *first, const char *second)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) project = parse(first, second, &error);
    cr_assert_not_null(project, "%s", error->message);
    g_autofree char *saved = hk_project_to_text(project);
    g_autoptr(HkProject) loaded = hk_project_parse(saved, strlen(saved), "p", NULL);
    HkExportOptions options = loaded->export_options;
    options.format = HK_FORMAT_PASMO;
    options.parts = HK_PART_TABLES;
    g_autoptr(GBytes) text = hk_export(loaded, &options, NULL, &error);
    cr_assert_not_null(text, "%s", error->message);
    return g_strndup(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
}

#define OBJECT(kind, x, y, more) "{\"kind\": \"" kind "\", \"x\": " #x ", \"y\": " #y more "}"

Test(objects, each_map_has_a_run_of_entries_and_far_places_have_high_bytes)
{
    g_autofree char *text = tables(OBJECT("star", 20, 4, "") "," OBJECT("bat", 300, 8, ", \"values\": {\"speed\": 2}"),
                                   OBJECT("star", -1, 255, ""));
    static const char *const expected[] = {
        "HK_KINDS equ 2\nHK_KIND_BAT equ 0\nHK_KIND_STAR equ 1\n",
        "CAVE_FIRST_OBJECT equ 0\nCAVE_OBJECTS equ 2\nCAVE_BAT_OBJECTS equ 1\nCAVE_STAR_OBJECTS equ 1\n",
        "HILL_FIRST_OBJECT equ 2\nHILL_OBJECTS equ 1\n",
        "hk_map_first_object:\n    db 0, 2\n",
        "hk_map_objects:\n    db 2, 1\n",
        "hk_object_kind:\n    db 1, 0, 1\n",
        "hk_object_x:\n    db 20, 44, 255\n",
        "hk_object_x_hi:\n    db 0, 1, 255\n",
        "hk_object_y:\n    db 4, 8, 255\n",
        "hk_object_speed:\n    db 0, 2, 0\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        test_assert_contains(text, expected[i]);
    cr_assert(!strstr(text, "hk_object_y_hi") && !strstr(text, "hk_object_w"));
}

Test(objects, sizes_take_arrays_only_where_a_kind_does_not_tell_them)
{
    g_autofree char *alike = tables(OBJECT("lift", 0, 0, ", \"w\": 24") "," OBJECT("lift", 9, 0, ", \"w\": 24"), "");
    test_assert_contains(alike, "HK_KIND_LIFT_W equ 24\n");
    cr_assert(!strstr(alike, "hk_object_w") && !strstr(alike, "hk_map_objects"));
    g_autofree char *unlike = tables(OBJECT("lift", 0, 0, ", \"w\": 24"), OBJECT("lift", 9, 0, ", \"w\": 32"));
    test_assert_contains(unlike, "hk_object_w:\n    db 24, 32\n");
}

Test(objects, what_the_tables_cannot_hold_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {OBJECT("a", 65536, 0, ""), "map hill: object 0: "},
        {OBJECT("a", 0, 0, ", \"values\": {\"hp\": 256}"), "map hill: object 0: values: hp"},
        {OBJECT("a", 0, 0, ", \"values\": {\"X\": 1}"), "cannot be named \"X\""},
        {OBJECT("Star", 0, 0, ""), "\"Star\" and \"star\" would export under one label"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_null(parse(OBJECT("star", 0, 0, ""), cases[i][0], &error));
        test_assert_contains(error->message, cases[i][1]);
    }
}
