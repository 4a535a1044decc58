/* Installing into an empty prefix, and using what is there once the source and the build are gone. */
#include "tests/install/page.h"
#include "tests/install/template_game.h"

/* Nothing of this checkout or its build is on PATH, which the harness starts with the build folder. */
#define WITHOUT_CHECKOUT "export PATH=\"${PATH#*:}\"; "
#define INSTALLED                                                                                                      \
    WITHOUT_CHECKOUT "export PATH=\"$SCRATCH/prefix/bin:$PATH\" PKG_CONFIG_PATH=\"$SCRATCH/prefix/lib/pkgconfig\" "    \
                     "LD_LIBRARY_PATH=\"$SCRATCH/prefix/lib\"; "
#define LEAN "--prefix \"$SCRATCH/prefix\" --libdir lib --buildtype plain -Dtests=false"

/* The checkout's files as they are now, committed in a repository of their own: the checkout may have changes, belong
 * to another user, or have come from an archive. */
static void make_repository(void)
{
#ifdef __SANITIZE_ADDRESS__
    cr_skip_test("it builds its own hitkit, which the plain run has tested");
#endif
    template_need_tools();
    test_need_program("git");
    test_need_program("meson");
    test_need_program("c++");
    g_autofree char *source = test_source_path(".");
    g_setenv("SOURCE", source, true);
    g_setenv("SCRATCH", test_scratch(), true);
    g_setenv("GIT_CONFIG_GLOBAL", "/dev/null", true);
    g_setenv("CCACHE_DISABLE", "1", true);
    g_unsetenv("DESTDIR");
    test_run_ok("mkdir origin && tar -C \"$SOURCE\" --exclude=./.git --exclude-tag-all=build.ninja -c . | "
                "tar -C origin --no-same-owner -x && cd origin && git init -q && git add -A && "
                "git -c user.name=test -c user.email=test@localhost commit -qm 'The checkout'");
}

TestSuite(install, .init = make_repository);

/* Makes pkg-config know only what the library needs, as on a machine without GTK, SDL or Criterion. */
static void write_lean_machine(void)
{
    test_write("lean-pkg-config", "#!/bin/sh\n"
                                  "case \"$*\" in *gtk4* | *adwaita* | *sdl2* | *criterion*) exit 1 ;; esac\n"
                                  "exec pkg-config \"$@\"\n");
    g_autofree char *text = g_strdup_printf(
        "[binaries]\npkgconfig = '%s/lean-pkg-config'\ncmake = 'absent'\nsdl2-config = 'absent'\n", test_scratch());
    test_write("lean.ini", text);
    test_run_ok("chmod +x lean-pkg-config");
}

static void assert_installed(const char *files)
{
    test_run_ok("cd prefix && for file in %s; do test -s $file || { echo $file is missing; exit 1; }; done", files);
}

static void use_the_prefix(void)
{
    assert_installed(
        "bin/hitkit lib/libhitkit.so.2 lib/pkgconfig/hitkit.pc include/hitkit/hitkit.h "
        "share/man/man1/hitkit.1 share/bash-completion/completions/hitkit share/zsh/site-functions/_hitkit "
        "share/fish/vendor_completions.d/hitkit.fish share/mime/packages/org.hitkit.Editor.xml "
        "share/doc/hitkit/tutorial-nes.md share/hitkit/examples/own-data/game.hitkit");
    for (const TemplateGame *game = template_games; game < template_games + TEMPLATE_COUNT; game++) {
        test_run_ok(INSTALLED "hitkit new %s --template %s && diff -r %s prefix/share/hitkit/templates/%s", game->name,
                    game->name, game->name, game->name);
        test_run_ok(INSTALLED "cd %s && make && make test && test -s build/hit.png", game->name);
        template_assert_hit_elsewhere(game, game->name);
    }
    test_run_ok(INSTALLED
                "demos=prefix/share/hitkit/demos; "
                "hitkit run $demos/arrow-mace.nes --script \"$SOURCE/examples/nes-arrow-mace/tour.script\" && "
                "hitkit run $demos/rocket.rom --script \"$SOURCE/examples/msx-rocket/tour.script\"");
}

Test(install, from_the_dist_archive_with_the_editor)
{
    g_autoptr(TestRun) toolkit = test_run("pkg-config --exists gtk4 libadwaita-1 sdl2");
    if (toolkit->status != 0)
        test_skip_or_fail("GTK, libadwaita or SDL");
    test_run_ok(WITHOUT_CHECKOUT
                "meson setup origin/build origin " LEAN " -Dgui=false && "
                "meson dist -C origin/build --no-tests --formats gztar && "
                "mkdir source && tar -C source --strip-components 1 -xf origin/build/meson-dist/*.tar.gz");
    /* The manual's commands, beside the build/ that ./dev leaves. Meson would keep that folder's prefix. */
    test_run_ok(WITHOUT_CHECKOUT "rm -rf origin && cd source && "
                                 "meson setup build --prefix \"$SCRATCH/elsewhere\" -Dgui=false -Dtests=false && "
                                 "sed -n '/^## Installing/,$p' docs/host-library.md | grep '^meson ' | "
                                 "sed '/^meson setup/s|--prefix .*|" LEAN "|' | sh -e && cd .. && rm -rf source");
    use_the_prefix();
    page_follow("host-library.md", "user", INSTALLED);

    assert_installed("bin/hitkit-editor share/icons/hicolor/scalable/apps/org.hitkit.Editor.svg");
    test_run_ok(INSTALLED "hitkit-editor --help");
    test_need_program("desktop-file-validate");
    test_need_program("update-mime-database");
    test_run_ok("cd prefix/share && desktop-file-validate applications/org.hitkit.Editor.desktop && "
                "grep ':application/x-hitkit-project:\\*.hitkit' mime/globs2 && "
                "grep '^application/x-hitkit-project=org.hitkit.Editor.desktop' applications/mimeinfo.cache");
}

Test(install, from_a_git_url_without_gtk_or_sdl)
{
    write_lean_machine();
    test_run_ok(WITHOUT_CHECKOUT "git clone -q \"file://$SCRATCH/origin\" source && rm -rf origin");
    g_autoptr(TestRun) with_gui = test_run("meson setup refused source --native-file lean.ini " LEAN);
    cr_assert_neq(with_gui->status, 0);
    test_assert_contains(with_gui->out, "\"gtk4\" not found");
    test_run_ok(WITHOUT_CHECKOUT "meson setup build source --native-file lean.ini -Dgui=false " LEAN " && "
                                 "meson install -C build && rm -rf source build refused");
    use_the_prefix();
    g_autoptr(TestRun) play = test_run(INSTALLED "PATH=$SCRATCH/prefix/bin hitkit play nes-c/game.nes");
    test_assert_contains(play->err, "-Dgui=true");
}

Test(install, as_a_subproject_without_assemblers)
{
    write_lean_machine();
    test_run_ok("mkdir -p user/subprojects && mv origin user/subprojects/hitkit");
    page_save_files("host-library.md", "user");
    test_run_ok("hitkit new user/diver --template msx-asm");
    test_run_ok(WITHOUT_CHECKOUT
                "cd user && meson setup build --native-file ../lean.ini --buildtype plain "
                "--prefix \"$SCRATCH/prefix\" --force-fallback-for hitkit && meson install -C build && "
                "grep '^hk_frame:' build/hitboxes.asm");
    /* Meson logs all that it looks for. */
    test_run_ok("cd user/build/meson-logs && grep 'Program glib-compile-resources' meson-log.txt && "
                "! grep -E 'Program (ca65|cc65|ld65|pasmo|sdcc)|ependency (gtk4|sdl2|criterion)' meson-log.txt");
    g_autoptr(TestRun) reach = test_run("cd user && build/reach");
    test_assert_contains(reach->out, "x=113: miss\nx=114: hit\n");
    g_autoptr(TestRun) installed = test_run("find prefix -type f");
    test_assert_contains(installed->out, "libhitkit.so");
    cr_assert_eq(strchr(installed->out, '\n')[1], '\0', "more than the library:\n%s", installed->out);
}
