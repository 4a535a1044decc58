/* What the shared library and its headers show to a user. */
#include "tests/support/support.h"

static void link_folders(void)
{
    g_autofree char *headers = test_source_path("sdk/include");
    g_autofree char *library = test_build_path("sdk/libhitkit.so");
    g_autofree char *quoted_headers = g_shell_quote(headers);
    g_autofree char *quoted_library = g_shell_quote(library);
    test_run_ok("ln -s %s %s .", quoted_headers, quoted_library);
}

TestSuite(library, .init = link_folders);

Test(library, it_shows_the_names_that_the_headers_declare_and_no_others)
{
    /* The sanitizers add a marker for each variable. */
    test_run_ok("nm -D --defined-only libhitkit.so | cut -d' ' -f3 | grep -v '^__odr_asan' | sort -u > shown && "
                "grep -qx hk_export shown");
    test_run_ok(
        "cc -E -P -Iinclude $(pkg-config --cflags glib-2.0) include/hitkit/hitkit.h | grep -ow 'hk_[a-z0-9_]*' | "
        "sort -u | diff - shown");
}

Test(library, the_umbrella_includes_every_header)
{
    test_run_ok("ls include/hitkit | grep -vx hitkit.h | sort > all && "
                "sed -n 's|^#include <hitkit/\\(.*\\)>|\\1|p' include/hitkit/hitkit.h | sort | diff all -");
}

Test(library, each_header_stands_alone_in_c_and_in_cpp)
{
    test_need_program("c++");
    test_run_ok("for h in include/hitkit/*.h; do echo \"#include <${h#include/}>\" > \"$(basename $h .h).c\"; done; "
                "flags=\"-fsyntax-only -Wall -Wextra -Wpedantic -Werror -Iinclude $(pkg-config --cflags glib-2.0)\"; "
                "cc -std=c99 $flags *.c && c++ -std=c++11 $flags -x c++ *.c");
}

Test(library, the_rule_compiles_with_no_library)
{
    g_autofree char *sources = test_source_path("sdk/collide");
    g_autofree char *quoted = g_shell_quote(sources);
    test_run_ok("cc -ffreestanding -nostdinc -isystem \"$(cc -print-file-name=include)\" -Iinclude -I%s/../.. "
                "-fno-stack-protector -fPIC -shared -nostdlib -Wl,--no-undefined %s/*.c -o rule.so",
                quoted, quoted);
}
