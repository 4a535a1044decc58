/* libFuzzer's entry, for the target that the build names in FUZZ_TARGET. */
#include "tests/fuzz/targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const FuzzTarget *target;
    if (!target) {
        g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
        for (target = fuzz_targets; !g_str_equal(target->name, FUZZ_TARGET);)
            target++;
    }
    fuzz_run(target, data, size);
    return 0;
}
