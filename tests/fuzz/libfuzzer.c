/* libFuzzer's entry. A program named fuzz-NAME runs the target NAME. */
#include "tests/fuzz/targets.h"

static const FuzzTarget *target = fuzz_targets;

int LLVMFuzzerInitialize(int *argc G_GNUC_UNUSED, char ***argv)
{
    g_autofree char *program = g_path_get_basename(**argv);
    while (target->name && !(g_str_has_prefix(program, "fuzz-") && g_str_equal(program + 5, target->name)))
        target++;
    if (!target->name)
        g_error("%s is not the name of a fuzz target", program);
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_run(target, data, size);
    return 0;
}
