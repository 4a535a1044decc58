/* What was written against a release must keep working. Each release has a folder here, and its files are never
 * edited: if one fails, the product is wrong. */
#include "tests/support/support.h"

static void copy_release(const char *release)
{
    g_autofree char *folder = test_source_path("tests/pinned");
    test_run_ok("cp -R '%s/%s'/. .", folder, release);
}

static void run_host_program(void)
{
    g_autofree char *headers = test_source_path("sdk/include");
    g_autofree char *libraries = test_build_path("sdk");
#ifdef __SANITIZE_ADDRESS__
    const char *sanitizers = "-fsanitize=address,undefined";
#else
    const char *sanitizers = "";
#endif
    test_run_ok("cc -std=c11 %s -I'%s' host.c -L'%s' -Wl,-rpath,'%s' -lhitkit $(pkg-config --cflags --libs glib-2.0) "
                "-o host && ./host",
                sanitizers, headers, libraries, libraries);
}

static void copy_release_1_0(void)
{
    copy_release("1.0");
}

TestSuite(release_1_0, .init = copy_release_1_0, .timeout = 300);

Test(release_1_0, its_files_are_as_they_were_released)
{
    test_run_ok("sha256sum --check --strict SHA256SUMS");
}

Test(release_1_0, its_commands_script_and_6502_and_z80_programs_work)
{
    test_need_program("cl65");
    test_need_program("pasmo");
    /* sim65 loads at $0200 whatever --start-addr says, and game.c draws into $0700. So a gap is linked first. */
    test_write("gap.s", "start: .res $600\n"
                        ".assert start <= $700 && * >= $800, lderror, \"code lies in the page that is drawn into\"\n");
    test_run_ok("ca65 gap.s && sh -xc 'cl65() { command cl65 gap.o \"$@\"; }; . ./commands'");
}

Test(release_1_0, its_c_program_works_and_finds_every_key_of_its_project)
{
    run_host_program();
}

static void copy_release_2_0(void)
{
    copy_release("2.0");
}

TestSuite(release_2_0, .init = copy_release_2_0, .timeout = 300);

Test(release_2_0, its_files_are_as_they_were_released)
{
    test_run_ok("sha256sum --check --strict SHA256SUMS");
}

Test(release_2_0, its_commands_scripts_and_6502_and_z80_programs_work)
{
    test_need_program("cl65");
    test_need_program("pasmo");
    test_need_program("sdcc");
    test_run_ok("sh -x commands");
}

Test(release_2_0, its_c_program_works)
{
    run_host_program();
}
