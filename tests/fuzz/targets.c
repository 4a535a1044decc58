#include "tests/fuzz/targets.h"

const FuzzTarget fuzz_targets[] = {
    {"project", fuzz_project},
    {"rom", fuzz_rom},
    {"symbols", fuzz_symbols},
    {"script", fuzz_script},
    {"png", NULL},
    {"aseprite", NULL},
    {"aseprite-json", NULL},
    {"chr", NULL},
    {"nss", NULL},
    {"msb", NULL},
    {"tinysprite", NULL},
    {"sc2", NULL},
    {"asm", NULL},
    {"tiled", NULL},
    {"ldtk", NULL},
    {0},
};

bool fuzz_run(const FuzzTarget *target, const uint8_t *data, size_t size)
{
    return target->run ? target->run(data, size) : fuzz_import(target->name, data, size);
}

bool fuzz_check_outcome(bool succeeded, const GError *error, const char *name)
{
    if (succeeded == (error != NULL))
        g_error("%s", succeeded ? error->message : "it failed without an error");
    if (error && !g_str_has_prefix(error->message, name))
        g_error("this error does not name its file: %s", error->message);
    return succeeded;
}

void fuzz_check_round_trip(const HkProject *project)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *text = hk_project_to_text(project);
    g_autoptr(HkProject) loaded = hk_project_parse(text, strlen(text), "saved", &error);
    g_assert_no_error(error);
    g_autofree char *again = hk_project_to_text(loaded);
    g_assert_cmpstr(again, ==, text);
}
