/* The fuzz targets on the inputs that are kept, in any build. */
#include "tests/fuzz/targets.h"
#include "tests/support/support.h"

TestSuite(replay, .timeout = 600);

/* Returns how many there were. Each is copied to a block of its own size, so that ASan sees a read past its end. */
static int replay(const FuzzTarget *target, const char *kind, bool must_pass, size_t cuts)
{
    g_autofree char *relative = g_build_filename("tests/fuzz", kind, target->name, NULL);
    g_autofree char *folder = test_source_path(relative);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    int count = 0;
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    for (const char *name; dir && (name = g_dir_read_name(dir)); count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *contents = NULL;
        size_t size = 0;
        cr_assert(g_file_get_contents(path, &contents, &size, NULL), "%s", path);
        for (size_t part = 1; part <= cuts; part++) {
            g_autofree uint8_t *copy = g_memdup2(contents, size * part / cuts);
            bool accepted = fuzz_run(target, copy, size * part / cuts);
            cr_assert(accepted || !must_pass || part < cuts, "%s was refused", path);
        }
    }
    return count;
}

Test(replay, every_target_accepts_its_seeds_and_survives_them_cut_off)
{
    for (const FuzzTarget *target = fuzz_targets; target->name; target++)
        cr_assert_gt(replay(target, "seeds", true, 24), 0, "%s has no seeds", target->name);
}

Test(replay, what_the_fuzzers_found_stays_mended)
{
    int count = 0;
    for (const FuzzTarget *target = fuzz_targets; target->name; target++)
        count += replay(target, "findings", false, 1);
    cr_assert_gt(count, 0);
}
