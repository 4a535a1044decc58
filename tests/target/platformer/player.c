#include "tests/target/platformer/player.h"

#include "editor/debugger/script/script.h"

HkSession *platformer_open(HkTargetId target)
{
    static const char *const compilers[HK_TARGET_COUNT] = {"cl65", "sdcc"};
    test_need_program("make");
    test_need_program(compilers[target]);
    g_autofree char *example = test_source_path("examples/platformer");
    g_autofree char *makefile = test_scratch_path("Makefile");
    if (!g_file_test(makefile, G_FILE_TEST_EXISTS))
        test_run_ok("cp -R '%s'/. . && make -s clean", example);

    g_autoptr(TestRun) run = test_run("make -s %s", hk_target(target)->name);
    cr_assert(run->status == 0 && !*run->err, "the build must not even warn:\n%s", run->err);
    g_autofree char *name = g_strconcat("platformer", hk_target(target)->rom_suffix, NULL);
    g_autofree char *path = test_scratch_path(name);
    return test_play_file(path);
}

static void step(HkSession *session, PlatformerWatch *watch, void *user)
{
    test_script(session, "wait 1");
    watch(session, user);
}

/* `until CONDITION MAX` is `expect CONDITION`, tried after each frame. */
static void run_until(HkSession *session, const char *rest, PlatformerWatch *watch, void *user)
{
    const char *last = strrchr(rest, ' ');
    int length = (int)(last - rest);
    for (gint64 left = g_ascii_strtoll(last, NULL, 10); left > 0; left--) {
        if (test_try_script(session, NULL, "expect %.*s", length, rest))
            return;
        step(session, watch, user);
    }
    test_script(session, "expect %.*s", length, rest);
}

void platformer_play(HkSession *session, const char *script, PlatformerWatch *watch, void *user)
{
    g_auto(GStrv) lines = g_strsplit(script, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (g_str_has_prefix(*line, "wait ")) {
            for (gint64 left = g_ascii_strtoll(*line + strlen("wait "), NULL, 10); left > 0; left--)
                step(session, watch, user);
        } else if (g_str_has_prefix(*line, "until ")) {
            run_until(session, *line + strlen("until "), watch, user);
        } else {
            test_script(session, "%s", *line);
        }
    }
    cr_assert_eq(session->warnings->len, 0, "%s", (const char *)session->warnings->pdata[0]);
}

void platformer_tour(HkSession *session, PlatformerWatch *watch, void *user)
{
    g_autofree char *script = test_read("tour.script", NULL);
    platformer_play(session, script, watch, user);
}
